// Moves, hints and the state of play, put into words.

import type { Advice, Journey, Snapshot } from "#wasm/open_the_lock.js";
import type { DigitJourney } from "../../text/en/lock.js";
import { describeError } from "../../text/errors.js";
import { unreachableInWords } from "../shared/unreachable.js";
import type { Play } from "./play.js";
import type { Scene, Setting } from "./scene.js";

/** The gear that a dial, counted from 1, belongs to. */
export function gearOf({ rules }: Setting, dial: number): number[] | undefined {
  return rules.gears.find((gear) => gear.includes(dial));
}

export function moveInWords(setting: Setting, move = ""): string {
  const [kind, dial] = [move.charAt(0), Number(move[1])];
  const dials = kind === "S" ? [dial, dial + 1] : (gearOf(setting, dial) ?? [dial]);
  return setting.text.move(kind, dials);
}

/** A headline, then any further sentences. `next` is the move that a route on show makes next. */
export function messageInWords(
  { now, remark, example }: Play,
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
    case "thread":
    case "move":
      return hintInWords(setting, now, remark.advice, remark.kind === "thread");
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
export type Action = "undo" | "redo" | "restart" | "retry";

/** What a screen reader hears after a change: the change, and the message if it is new. */
export function changeInWords(scene: Scene, action: Action | undefined): string {
  const { text, now, message, isExample, showsOptimal } = scene;
  const made = now.moves.length;
  const isMove = !action || (isExample && action === "redo");
  const done = isMove ? moveInWords(scene, now.moves.at(-1)) : text[action];
  const isNews = message[0] || (showsOptimal && made === now.optimal);
  return [text.moved(done, [...now.code].join(" "), made), ...(isNews ? message : [])].join(" ");
}

function hintInWords(setting: Setting, now: Snapshot, advice: Advice, isThread: boolean): string[] {
  const { text, dials, showsOptimal } = setting;
  if (isThread && advice.traveller) {
    const journey = withDigits(now, advice.traveller);
    const where =
      journey.to === journey.from ? text.returns(journey) : text.belongs(journey, dials);
    return [where, text.pressAgain];
  }
  const [move, why] = [moveInWords(setting, advice.step), reasonInWords(setting, now, advice)];
  if (!showsOptimal) return [text.sentence(move), why];
  const reach = text.reach(now.moves.length + advice.left, now.optimal ?? 0);
  return [text.advice(move, advice.left), why, reach];
}

function reasonInWords({ text }: Setting, now: Snapshot, { reason, subject }: Advice): string {
  return text.reasons[reason](withDigits(now, subject));
}

function withDigits({ code, target }: Snapshot, journey: Journey): DigitJourney {
  const [from, to] = [journey.from - 1, journey.to - 1];
  return { ...journey, digit: code.charAt(from), own: target.charAt(from), end: target.charAt(to) };
}

/** What the lock says when nothing has just happened. */
function statusInWords({ text, start, rules, showsOptimal }: Setting, now: Snapshot): string[] {
  const { optimal, moves } = now;
  if (optimal === null) return unreachableInWords(text, { ...now, start }, rules.deadEnds);
  if (optimal === 0) return [text.alreadyOpen];
  if (now.solved) {
    const won = showsOptimal ? text.won(moves.length, optimal) : text.opened(moves.length);
    return [won, now.hintsUsed ? text.helped : ""];
  }
  return ["", showsOptimal && moves.length >= optimal ? text.spent(optimal) : text.goal];
}
