// One exercise: the reader writes, presses Check, and is told how it went.

import { h } from "../../../elements/shared/dom.js";
import { addDays, today } from "../../shared/calendar.js";
import { download, pageLanguage } from "../../shared/helpers.js";
import { inLanguage } from "../addresses.js";
import { Case, casesOf, type Exercise } from "../judge.js";
import { finishStep } from "../progress.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { keep } from "../storage.js";
import { headline, sentence, words } from "../text.js";
import { within } from "../within.js";
import { openDraft, showAnswer } from "./draft.js";
import { evidenceFor } from "./evidence.js";
import { BUILDS_ON, FUNCTIONS, hasPassed, programFor, wholeProgram } from "./program.js";
import { trial } from "./trial.js";
import { action, callLine, failureVerdict } from "./verdict.js";

/** Today's vault is not revealed unless the reader asks. */
type Day = "yesterday" | "today";

function vaultCase(day: Day): Case {
  return Case.vault(addDays(today(), day === "today" ? 0 : -1));
}

export function wireExercise(root: HTMLElement): void {
  const exercise = root.dataset.exercise as Exercise;
  const report = within(root, ".report");
  const [verdict, evidence] = [within(report, ".verdict"), within(report, ".evidence")];
  const editor = openDraft(root, exercise, () => check());
  let latestCheck = 0;

  async function check(day: Day = "yesterday"): Promise<void> {
    const [number, source] = [++latestCheck, editor.text];
    showAnswer(root, false);
    verdict.replaceChildren(sentence(words.running, "waiting"));
    evidence.replaceChildren();
    const cases = [...casesOf(exercise), ...(exercise === "vault" ? [vaultCase(day)] : [])];
    const outcome = await trial(programFor(exercise, source), cases, () => new Sandbox());
    if (number !== latestCheck) return;

    const { judged, reply } = outcome;
    evidence.replaceChildren(...evidenceFor(outcome));
    if (judged && judged.finding.mistake === undefined) {
      keep(`passed/${exercise}`, source);
      finishStep(root);
      verdict.replaceChildren(headline(words.passed(cases.length), "good"));
      verdict.append(callLine(exercise, outcome), ...remarks(day, reply.taken.length));
      evidence.querySelector(".row")?.append(...nextActions(day));
    } else {
      verdict.replaceChildren(...failureVerdict(exercise, outcome, (line) => editor.goTo(line)));
      if (reply.fault?.line && editor.text === source) editor.blame(reply.fault.line);
    }
    report.scrollTo(0, 0);
    verdict.scrollIntoView({ block: "nearest" });
  }

  function remarks(day: Day, taken: number): HTMLElement[] {
    const base = BUILDS_ON[exercise];
    // Visits cannot be counted if the search defines its own `neighbours`.
    if (!base || taken === 0) return [];
    const feat = exercise === "vault" ? words[day] : words.took(taken);
    return [sentence(`${feat} ${words.ranWith(FUNCTIONS[base], hasPassed(base))}`)];
  }

  function nextActions(day: Day): HTMLElement[] {
    if (exercise === "route") {
      return [action(words.download, () => download("lock.js", wholeProgram()), "primary")];
    }
    if (exercise !== "vault") return [];
    const href = inLanguage("index.html?vault", pageLanguage());
    const link = h("a", { href, class: "vault-link" }, words.toVault);
    return day === "today" ? [link] : [link, action(words.spoil, () => check("today"), "quiet")];
  }

  if (exercise === "route" && hasPassed(exercise)) {
    evidence.append(h("p", "row", ...nextActions("yesterday")));
  }
  within(root, ".check").addEventListener("click", () => check());
}
