// Moves, hints and the state of play, put into words.

import hintTexts from "texts:hints";
import type { Snapshot } from "#wasm/open_the_lock.js";
import { unmarked } from "../../text/digit-mark.js";
import { describeError } from "../../text/errors.js";
import { unreachableInWords } from "../shared/unreachable.js";
import { earlyHintInWords, purposeInWords } from "./hint-words.js";
import { pickInWords, rulesInWords } from "./introduction.js";
import type { Scene, Setting, Thread } from "./scene.js";
import type { PlayState } from "./state.js";

/** The gear that a dial, counted from 1, belongs to. */
export function gearOf({ rules }: Setting, dial: number): number[] | undefined {
  return rules.gears.find((gear) => gear.includes(dial));
}

export function moveInWords(setting: Setting, move = ""): string {
  const kind = move.charAt(0);
  const dial = Number(move[1]);
  const dials = kind === "S" ? [dial, dial + 1] : (gearOf(setting, dial) ?? [dial]);
  return setting.text.move(kind, dials);
}

/** A headline, then any further sentences. `next` is the move that a route on show makes next. */
export function messageInWords(
  { now, remark, example, picked }: PlayState,
  setting: Setting,
  next: string | undefined,
  solution: Scene["solution"],
): string[] {
  const { text, language, showsOptimal } = setting;
  const { advice } = hintTexts[language];
  if (example?.fault && !next) {
    return [text.stepFails(now.moves.length + 1), describeError(example.fault, setting.language)];
  }
  if (example && (now.optimal !== null || (example.isAttempt && next))) {
    const why = remark?.kind === "move" ? purposeInWords(setting, remark.advice) : "";
    if (next) return [text.comesNext(moveInWords(setting, next)), why];
    if (!now.solved) return [text.stopsShort];
  }
  if (picked) return pickInWords(setting, now, picked);
  switch (remark?.kind) {
    case "lost":
    case "missed":
    case "thread":
    case "idea":
      return earlyHintInWords(setting, now, remark);
    case "move": {
      const move = moveInWords(setting, remark.advice.step);
      const headline = showsOptimal ? advice(move, remark.advice.left) : text.sentence(move);
      return [headline, purposeInWords(setting, remark.advice)];
    }
    case "dead-end":
      return [text.blocked(remark.code), text.notCounted];
    case "pinned":
      return [text.isPinned(remark.dial), setting.rules.swaps ? text.swapOut : "", text.notCounted];
    case "error":
      return ["", describeError(remark.error, setting.language)];
    case "copied":
    case "uncopied":
      return [text[remark.kind], now.moves.join(" ")];
  }
  // On a phone the solution's list may be out of sight, so its next move is repeated here.
  if (solution && next) {
    return [advice(moveInWords(setting, next), solution.route.steps - solution.done)];
  }
  return statusInWords(setting, now);
}

/** A change that is not a new move. */
export type Action = "undo" | "redo" | "restart" | "retry" | "rewind";

/** What a screen reader hears after a change: the change, and the message if it is new. */
export function changeInWords(scene: Scene, action: Action | undefined): string {
  const { text, now, message, isExample, showsOptimal } = scene;
  const made = now.moves.length;
  const isMove = !action || (isExample && action === "redo");
  const done = isMove ? moveInWords(scene, now.moves.at(-1)) : text[action];
  const isNews = message[0] || (showsOptimal && made === now.optimal);
  return [text.moved(done, [...now.code].join(" "), made), isNews ? messageAloud(scene) : ""]
    .join(" ")
    .trim();
}

/** The message, and in words which of two equal targets it marks. */
export function messageAloud({ language, message, target, markedTarget }: Scene): string {
  const wanted = target.charAt((markedTarget ?? 0) - 1);
  const hasTwin = markedTarget && target.indexOf(wanted) !== target.lastIndexOf(wanted);
  const which = hasTwin && hintTexts[language].markedTarget(wanted, markedTarget);
  return unmarked([...message, which].filter(Boolean).join(" "));
}

export function threadInWords({ text, now }: Scene, { from, to, turns }: Thread): string {
  return text.thread(now.code.charAt(from - 1), from, now.target.charAt(to - 1), to, turns);
}

/** What has become of the thread of the digit at this place. */
export function planInWords(scene: Scene, place: number): string {
  const thread = scene.threads.find(({ from }) => from === place);
  return thread ? threadInWords(scene, thread) : scene.text.threadRemoved;
}

/** What the lock says when nothing has just happened. */
function statusInWords(setting: Setting, now: Snapshot): string[] {
  const { text, start, rules, showsOptimal } = setting;
  const { optimal, moves } = now;
  if (optimal === null) return unreachableInWords(text, { ...now, start }, rules.deadEnds);
  if (optimal === 0) return [text.alreadyOpen];
  if (now.solved) {
    const won = showsOptimal ? text.won(moves.length, optimal) : text.opened(moves.length);
    return [won, now.hintsUsed ? text.helped : ""];
  }
  if (now.planCost)
    return ["", hintTexts[setting.language].planCost(now.planCost, moves.length > 0)];
  return [
    "",
    showsOptimal && moves.length >= optimal ? text.spent(optimal) : rulesInWords(setting, now),
  ];
}
