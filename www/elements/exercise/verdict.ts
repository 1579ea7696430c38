// How a check went, in words: what is right or wrong, the call that shows it, and what to do.

import faultTexts from "texts:exercise-faults";
import mistakeTexts from "texts:exercise-mistakes";
import type { Seen } from "../../text/diagnosis.js";
import { h } from "../shared/dom.js";
import type { Context } from "./context.js";
import type { Case } from "./grader.js";
import { BUILDS_ON, functionName } from "./program.js";
import { KEPT } from "./sandbox/protocol.js";
import { action, code, headline, sentence, withCode } from "./sentences.js";
import { argumentsOf, type Outcome } from "./trial.js";
import type { ExerciseLanguage } from "./types.js";

type GoTo = (line: number) => void;
type Nodes = (HTMLElement | string)[];

/** A call that is longer than this scrolls, so the keyboard must be able to reach it. */
const LONG_CALL = 200;

/** A case, as the reader would write its call. */
export function callText(tried: Case, language: ExerciseLanguage): string {
  const args = JSON.stringify(argumentsOf(tried)).slice(1, -1).replaceAll(",", ", ");
  return `${functionName(tried.call, language)}(${args})`;
}

/** The call that was made, and what came back unless the evidence draws that. */
function callLine({ task, program, words }: Context, { passed, graded, reply }: Outcome) {
  if (!graded) return "";
  let text = callText(graded.tried, program.language);
  if (task === "vault") {
    text = `groups = ${JSON.stringify(graded.tried.groups).replaceAll(",", ", ")}\n${text}`;
  }
  const isDrawn =
    typeof reply.answer === "object" &&
    "strings" in reply.answer &&
    reply.answer.strings.length > 0;
  if (!reply.fault && !isDrawn) text += ` → ${reply.shown}`;
  const isCount = graded.tried.call === "fewestMoves" || graded.tried.call === "openLock";
  if (isCount && !reply.fault && !passed) text += `\n${words.fewest(graded.finding.optimal)}`;
  // A named mistake takes the headline, which would otherwise say this.
  if (reply.answer === "stopped" && graded.finding.mistake) text += `\n${words.stopped}`;
  return h("p", text.length > LONG_CALL ? { class: "call long", tabindex: 0 } : "call", code(text));
}

/** The language's own words, and where it said them. */
function faultLine({ words }: Context, { reply }: Outcome, goTo: GoTo) {
  const { detail, line } = reply.fault ?? {};
  if (!detail) return "";
  const lineLink = line ? action(words.line(line), () => goTo(line)) : "";
  return h("p", "fault-detail", lineLink, " ", code(detail));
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
  if (!replay) return [words.wrong, words.smallest] as const;
  return [words.wrong, replay.departure ? words.seeDeparture : words.orderIsSound] as const;
}

function ownMovesNote({ task, words }: Context, { graded, reply, callsNeighbours }: Outcome) {
  const isSearch = BUILDS_ON[task] === "neighbours";
  return isSearch && graded && !reply.fault && !callsNeighbours ? sentence(words.ownMoves) : "";
}

function failure(context: Context, outcome: Outcome, goTo: GoTo): Nodes {
  const { lang, words } = context;
  const { reply, trap } = outcome;
  const seen = seenIn(context, outcome);
  const [name, advice] = diagnosis(context, outcome, seen);
  const opening = [
    headline(name, "bad"),
    callLine(context, outcome),
    faultLine(context, outcome, goTo),
  ];
  const closing = [advice ? sentence(advice) : "", ownMovesNote(context, outcome)];
  if (!trap) return [...opening, ...closing];

  const warning = faultTexts[lang].traps[trap.kind];
  if (trap.line === reply.fault?.line) return [...opening, sentence(warning)];
  const lineLink = action(words.line(trap.line), () => goTo(trap.line));
  return [
    ...opening,
    h("p", "trap", lineLink, " ", h("span", {}, ...withCode(warning))),
    ...closing,
  ];
}

/** What the last case showed, and whose earlier answer took part. */
function remark({ task, program, words }: Context, { reply, base, day }: Outcome) {
  const earlier = BUILDS_ON[task];
  if (!earlier || !base || !(day || reply.taken)) return "";
  const taken = reply.taken.split(" ").length;
  const took = taken < KEPT.codes ? words.took(taken) : "";
  const feat = day ? words[day] : took;
  return sentence(`${feat} ${words.ranWith[base](program.nameOf(earlier))}`);
}

function pass(context: Context, outcome: Outcome): Nodes {
  const { lang, words } = context;
  const tip = outcome.tip && mistakeTexts[lang][outcome.tip]?.(seenIn(context, outcome));
  return [
    headline(words.passed(outcome.cases), "good"),
    callLine(context, outcome),
    remark(context, outcome),
    ownMovesNote(context, outcome),
    tip ? h("p", "tip", h("strong", {}, words.tip(tip[0])), " ", ...withCode(tip[1])) : "",
  ];
}

/** `goTo` is called when the reader asks to see a line of their code. */
export function verdictFor(context: Context, outcome: Outcome, goTo: GoTo): Nodes {
  return outcome.passed ? pass(context, outcome) : failure(context, outcome, goTo);
}
