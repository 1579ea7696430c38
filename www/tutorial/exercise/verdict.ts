// How a check went, in words: what is wrong, the call that shows it, and what to do.

import { h } from "../../dom.js";
import { callOf, nameOf } from "../judge.js";
import type { Fault } from "../sandbox/protocol.js";
import { code, headline, mistakes, sentence, words } from "../text.js";
import { argumentsOf, type Outcome } from "./trial.js";

export function action(name: string, onClick: () => void, className = ""): HTMLElement {
  const button = h("button", { type: "button", class: className }, name);
  button.addEventListener("click", onClick);
  return button;
}

/** The call that was made, and what came back unless the evidence draws that. */
export function callLine({ judged, reply }: Outcome): HTMLElement | string {
  if (!judged) return "";
  const { tried, finding } = judged;
  let text = `${callOf(tried)}("${argumentsOf(tried).join('", "')}")`;
  if (tried.pins || tried.gears) text = `groups = ${tried.groups}\n${text}`;
  if (!reply.fault && !reply.strings?.length) text += ` → ${reply.shown}`;
  if (callOf(tried) === "fewestMoves" && !reply.fault && reply.shown !== `${finding.optimal}`) {
    text += `\n${words.fewest(finding.optimal)}`;
  }
  return h("p", "call", code(text));
}

/** Where the code stopped, and the JavaScript engine's own words. */
function faultLine(fault: Fault | undefined, goTo: (line: number) => void): HTMLElement | string {
  const { detail, line } = fault ?? {};
  if (!detail && !line) return "";
  const place = line ? action(words.line(line), () => goTo(line)) : "";
  return h("p", "fault-detail", place, " ", detail ? code(detail) : words.stoppedHere);
}

/** A mistake that the judge can name comes first, since it is the cause of any fault. */
function diagnosis({ judged, reply }: Outcome): { name: string; advice: string } {
  const mistake = judged?.finding.mistake;
  const text = mistake === undefined ? undefined : mistakes[nameOf(mistake)];
  if (!judged || !text?.editor) return words.faults[reply.fault?.kind ?? "thrown"];
  // The reader's own text must not be taken for markup.
  const evidence = judged.finding.evidence.map((seen) => seen.replaceAll("`", "'") || '""');
  return { name: text.name, advice: text.editor({ start: judged.tried.start, evidence }) };
}

export function failureVerdict(outcome: Outcome, goTo: (line: number) => void): (Node | string)[] {
  const { name, advice } = diagnosis(outcome);
  return [
    headline(name, "bad"),
    callLine(outcome),
    faultLine(outcome.reply.fault, goTo),
    sentence(advice),
  ];
}
