// How a check went, in words: what is wrong, the call that shows it, and what to do.

import faultTexts from "texts:exercise-faults";
import mistakeTexts from "texts:exercise-mistakes";
import type { Seen } from "../../text/diagnosis.js";
import { h } from "../shared/dom.js";
import type { Context } from "./context.js";
import { functionName } from "./program.js";
import type { Fault } from "./sandbox/protocol.js";
import { action, code, headline, sentence, withCode } from "./sentences.js";
import { argumentsOf, type Outcome } from "./trial.js";

type GoTo = (line: number) => void;

/** The call that was made, and what came back unless the evidence draws that. */
export function callLine({ task, program, words }: Context, { graded, reply }: Outcome) {
  if (!graded) return "";
  const { tried, finding } = graded;
  let text = `${functionName(tried.call, program.language)}("${argumentsOf(tried).join('", "')}")`;
  if (task === "vault") {
    const groups = tried.groups.map((group) => `[${group.join(", ")}]`);
    text = `groups = [${groups.join(", ")}]\n${text}`;
  }
  const isDrawn =
    typeof reply.answer === "object" &&
    "strings" in reply.answer &&
    reply.answer.strings.length > 0;
  if (!reply.fault && !isDrawn) text += ` → ${reply.shown}`;
  if (tried.call === "fewestMoves" && !reply.fault && !finding.passed && !finding.isOnlyWaste) {
    text += `\n${words.fewest(finding.optimal)}`;
  }
  return h("p", "call", code(text));
}

/** Where the code stopped, and the language's own words. */
function faultLine({ words }: Context, fault: Fault | undefined, goTo: GoTo) {
  const { detail, line, kind } = fault ?? {};
  if (!detail && !line) return "";
  const lineLink = line ? action(words.line(line), () => goTo(line)) : "";
  const otherwise = kind === "endless" || kind === "flood" ? words.stoppedHere : "";
  return h("p", "fault-detail", lineLink, " ", detail ? code(detail) : otherwise);
}

/** The reader's own text must not be taken for markup. */
const plain = (text: string) => text.replaceAll("`", "'");

function seenIn({ task, program }: Context, { graded, reply }: Outcome): Seen {
  return {
    task,
    start: graded?.tried.start ?? "",
    evidence: graded?.finding.evidence.map((text) => plain(text) || '""') ?? [],
    subject: plain(reply.fault?.subject ?? ""),
    by: (javascript, python) => (program.language === "python" ? python : javascript),
  };
}

/** A mistake that the grader can name comes first, since it is the cause of any fault. */
function diagnosis({ lang, words }: Context, { graded, reply, replay }: Outcome, seen: Seen) {
  const mistake = graded?.finding.mistake;
  const named = mistake && mistakeTexts[lang][mistake];
  if (named) return named(seen);
  if (reply.fault) return faultTexts[lang].faults[reply.fault.kind](seen);
  if (!replay) return [words.wrong, words.uncertain] as const;
  return [words.wrong, replay.departure ? words.seeDeparture : words.orderIsSound] as const;
}

export function failureVerdict(context: Context, outcome: Outcome, goTo: GoTo) {
  const { lang, words } = context;
  const { reply, trap, graded } = outcome;
  const seen = seenIn(context, outcome);
  const [name, advice] = diagnosis(context, outcome, seen);
  const opening = [
    headline(name, "bad"),
    callLine(context, outcome),
    faultLine(context, reply.fault, goTo),
  ];
  const waste = graded?.finding.isOnlyWaste ? sentence(words.onlyWaste) : "";
  if (!trap) return [...opening, waste, sentence(advice)];

  const warning = faultTexts[lang].traps[trap.kind](seen);
  // The usual advice for `if (next = target)` would be to change a `const` to a `let`.
  if (trap.line === reply.fault?.line) return [...opening, sentence(warning)];
  const lineLink = action(words.line(trap.line), () => goTo(trap.line));
  const trapLine = h("p", "trap", lineLink, " ", h("span", {}, ...withCode(warning)));
  return [...opening, trapLine, waste, sentence(advice)];
}
