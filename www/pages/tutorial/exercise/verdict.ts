// How a check went, in words: what is wrong, the call that shows it, and what to do.

import { h } from "../../../elements/shared/dom.js";
import { callOf, type Exercise, nameOf } from "../judge.js";
import type { Fault } from "../sandbox/protocol.js";
import { code, headline, mistakes, sentence, withCode, words } from "../text.js";
import { argumentsOf, type Outcome } from "./trial.js";

export function action(name: string, onClick: () => void, className = ""): HTMLElement {
  const button = h("button", { type: "button", class: className }, name);
  button.addEventListener("click", onClick);
  return button;
}

/** The call that was made, and what came back unless the evidence draws that. */
export function callLine(exercise: Exercise, { judged, reply }: Outcome): HTMLElement | string {
  if (!judged) return "";
  const { tried, finding } = judged;
  let text = `${callOf(tried)}("${argumentsOf(tried).join('", "')}")`;
  if (exercise === "vault") {
    const groups = tried.groups.map((group) => `[${group.join(", ")}]`);
    text = `groups = [${groups.join(", ")}]\n${text}`;
  }
  if (!reply.fault && !reply.strings?.length) text += ` → ${reply.shown}`;
  if (callOf(tried) === "fewestMoves" && !reply.fault && reply.shown !== `${finding.optimal}`) {
    text += `\n${words.fewest(finding.optimal)}`;
  }
  return h("p", "call", code(text));
}

type GoTo = (line: number) => void;

/** Where the code stopped, and the JavaScript engine's own words. */
function faultLine(fault: Fault | undefined, goTo: GoTo): HTMLElement | string {
  const { detail, line } = fault ?? {};
  if (!detail && !line) return "";
  const lineLink = line ? action(words.line(line), () => goTo(line)) : "";
  return h("p", "fault-detail", lineLink, " ", detail ? code(detail) : words.stoppedHere);
}

function trapLine({ trap }: Outcome, goTo: GoTo): HTMLElement | string {
  if (!trap) return "";
  const lineLink = action(words.line(trap.line), () => goTo(trap.line));
  return h("p", "trap", lineLink, " ", h("span", {}, ...withCode(words.traps[trap.kind])));
}

/** A mistake that the judge can name comes first, since it is the cause of any fault. */
function diagnosis(exercise: Exercise, { judged, reply }: Outcome) {
  const mistake = judged?.finding.mistake;
  const text = mistake === undefined ? undefined : mistakes[nameOf(mistake)];
  if (!judged || !text?.editor) return words.faults[reply.fault?.kind ?? "thrown"];
  // The reader's own text must not be taken for markup.
  const evidence = judged.finding.evidence.map((seen) => seen.replaceAll("`", "'") || '""');
  const advice = text.editor({ exercise, start: judged.tried.start, evidence });
  return { name: text.name, advice };
}

export function failureVerdict(exercise: Exercise, outcome: Outcome, goTo: GoTo) {
  const { name, advice } = diagnosis(exercise, outcome);
  const { reply, trap, judged } = outcome;
  const opening = [
    headline(name, "bad"),
    callLine(exercise, outcome),
    faultLine(reply.fault, goTo),
  ];
  // The usual advice for `if (next = target)` would be to change a `const` to a `let`.
  if (trap && trap.line === reply.fault?.line)
    return [...opening, sentence(words.traps[trap.kind])];
  const waste = judged?.finding.is_only_waste ? sentence(words.onlyWaste) : "";
  return [...opening, trapLine(outcome, goTo), waste, sentence(advice)];
}
