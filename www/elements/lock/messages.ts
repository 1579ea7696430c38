// Moves, hints and the state of play, put into words.

import type { Advice, Hint, Journey, Snapshot } from "#wasm/open_the_lock.js";
import { DIGIT_MARK } from "../../text/digit-mark.js";
import type { DigitJourney } from "../../text/en/lock.js";
import { describeError } from "../../text/errors.js";
import { unreachableInWords } from "../shared/unreachable.js";
import { hasMaze } from "./maze.js";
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
  { now, remark, example }: PlayState,
  setting: Setting,
  next: string | undefined,
  solution: Scene["solution"],
): string[] {
  const { text } = setting;
  if (example?.fault && !next) {
    return [text.stepFails(now.moves.length + 1), describeError(example.fault, setting.language)];
  }
  if (example && (now.optimal !== null || (example.isAttempt && next))) {
    const why = remark?.kind === "move" ? reasonInWords(setting, now, remark.advice) : "";
    if (next) return [text.comesNext(moveInWords(setting, next)), why];
    if (!now.solved) return [text.stopsShort];
  }
  switch (remark?.kind) {
    case "lost":
    case "thread":
    case "square":
    case "move":
      return hintInWords(setting, now, remark);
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
    return [text.advice(moveInWords(setting, next), solution.route.steps - solution.done)];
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

/** The message, and in words what the hint's thread shows. */
export function messageAloud(scene: Scene): string {
  const { text, message, threads, riders } = scene;
  const drawn = threads.filter(({ isPlanned }) => !isPlanned).map((it) => threadInWords(scene, it));
  const sentences = [...message, ...drawn, riders.length ? text.riding(riders) : ""];
  return sentences.filter(Boolean).join(" ").replace(DIGIT_MARK, "$1");
}

export function threadInWords({ text, now }: Scene, thread: Thread): string {
  return text.thread(withDigits(now, thread));
}

/** What has become of the thread of the digit at this place. */
export function planInWords(scene: Scene, place: number): string {
  const thread = scene.threads.find(({ from }) => from === place);
  return thread ? threadInWords(scene, thread) : scene.text.threadRemoved;
}

function hintInWords(setting: Setting, now: Snapshot, hint: Hint): string[] {
  const { text, showsOptimal } = setting;
  switch (hint.kind) {
    case "lost":
      return [text.lost(hint.index + 1, showsOptimal ? now.optimal : null), text.carryOn];
    case "thread": {
      const journey = withDigits(now, hint.journey);
      const { from, via, to } = journey;
      const where = to !== from ? text.belongs : via !== from ? text.returns : text.stays;
      return [where(journey), hint.riders.length ? text.ride : "", text.pressAgain];
    }
    case "square":
      return [text.headFor(hint.code, hasMaze(setting)), text.pressAgain];
    case "move": {
      const { step, left } = hint.advice;
      const move = moveInWords(setting, step);
      const headline = showsOptimal ? text.advice(move, left) : text.sentence(move);
      return [headline, reasonInWords(setting, now, hint.advice)];
    }
  }
}

function reasonInWords({ text }: Setting, now: Snapshot, { reason, subject }: Advice): string {
  // The reasons about dead ends speak of no digit.
  const journey = subject ?? { from: 0, via: 0, to: 0, turns: 0 };
  return reason ? text.reasons[reason](withDigits(now, journey)) : "";
}

function withDigits({ code, target }: Snapshot, journey: Omit<Journey, "far">): DigitJourney {
  return { ...journey, digit: code.charAt(journey.from - 1), end: target.charAt(journey.to - 1) };
}

/** What sets this lock apart or, if nothing does, the goal. */
function ruleInWords(setting: Setting): string {
  const { rules, text } = setting;
  const isMaze = hasMaze(setting);
  const special = [
    rules.pins.length > 0 && text.rules.pins,
    rules.gears.length > 0 && text.rules.gears,
    rules.deadEnds.length > 0 && (isMaze ? text.rules.maze : text.rules.deadEnds),
    isMaze && rules.swaps && text.rules.mirror,
  ].filter(Boolean);
  return special.join(" ") || (rules.swaps ? text.rules.turnOrSwap : text.rules.turn);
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
  return ["", showsOptimal && moves.length >= optimal ? text.spent(optimal) : ruleInWords(setting)];
}
