// A hint from Rust, put into words.

import texts from "texts:hints";
import type { Advice, Hint, Idea, Snapshot, Subject } from "#wasm/open_the_lock.js";
import type { HintFacts, NamedDigit } from "../../text/hint-facts.js";
import type { Setting } from "./scene.js";
import type { Remark } from "./state.js";

const HINT_KINDS: Record<Hint["kind"], true> = {
  lost: true,
  missed: true,
  thread: true,
  idea: true,
  move: true,
};

export function isHint(remark: Remark | undefined): remark is Hint {
  return !!remark && remark.kind in HINT_KINDS;
}

/** What the lock marks for a hint. One about an earlier code marks nothing. */
export function subjectOf(remark: Remark | undefined): Subject | null {
  if (remark?.kind === "thread") return remark.wrong.subject;
  if (remark?.kind === "idea") return remark.idea.subject;
  return remark?.kind === "move" ? remark.advice.purpose.subject : null;
}

/** `named` are the places of all the digits that are named together with this one. */
function digitAt(code: string, place: number, named = [place]): NamedDigit {
  const value = code.charAt(place - 1);
  const hasTwin = [...code].some((other, at) => other === value && !named.includes(at + 1));
  return { value, dial: hasTwin ? place : undefined };
}

const digitsAt = (code: string, places: number[]) =>
  [...places].sort().map((place) => digitAt(code, place, places));

function factsOf({ rules, target }: Setting, code: string, subject: Subject | null): HintFacts {
  const from = subject?.from ?? 0;
  const to = subject?.to ?? from;
  const dial = subject?.dial ?? null;
  const partners = subject?.partners ?? [];
  return {
    code,
    target,
    canSwap: rules.swaps,
    hasDeadEnds: rules.deadEnds.length > 0,
    digit: digitAt(code, from),
    partners: digitsAt(code, partners),
    riders: digitsAt(code, [from, ...partners]),
    end: target.charAt(to - 1),
    turns: subject?.turns ?? 0,
    shift: to - from,
    above: target.charAt(from - 1),
    turnsHere: subject?.turnsHere ?? 0,
    dial,
    wantedAtDial: target.charAt((dial ?? 0) - 1),
    swaps: 0,
    isUp: false,
    squares: [],
  };
}

function ideaInWords(setting: Setting, code: string, { kind, subject, swaps }: Idea): string {
  return texts[setting.language].ideas[kind]({ ...factsOf(setting, code, subject), swaps });
}

export function purposeInWords(setting: Setting, { code, step, purpose }: Advice): string {
  const { kind, subject, squares } = purpose;
  const facts = { ...factsOf(setting, code, subject), squares, isUp: step[0] === "U" };
  return texts[setting.language].purposes[kind](facts);
}

/** A rung that gives no move: a headline, then any further sentences. */
export function earlyHintInWords(
  setting: Setting,
  { code, optimal, plan }: Snapshot,
  hint: Exclude<Hint, { kind: "move" }>,
): string[] {
  const text = texts[setting.language];
  switch (hint.kind) {
    case "lost":
      return [text.lost(hint.index + 1, setting.showsOptimal ? optimal : null), text.carryOn];
    case "missed":
      return [text.missed(hint.code), ideaInWords(setting, hint.code, hint.idea)];
    case "thread": {
      const { fault, subject, right } = hint.wrong;
      const blame = text.threadFaults[fault](factsOf(setting, code, subject));
      if (right.length === 0 || fault === "clash") return [blame];
      const digits = digitsAt(code, right);
      return digits.some(({ dial }) => dial)
        ? [blame, text.rightThreadsAt(right.map(String).sort())]
        : [blame, text.rightThreads(digits.map(({ value }) => value))];
    }
    case "idea": {
      const idea = ideaInWords(setting, code, hint.idea);
      if (!hint.plan) return [idea, text.pressAgain];
      return [hint.plan === "right" ? text.planIsRight(plan.length) : text.planIsUnchecked, idea];
    }
  }
}
