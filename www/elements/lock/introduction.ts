// What the lock says to someone who has read nothing: its goal, its controls and its rules.

import type { Snapshot } from "#wasm/open_the_lock.js";
import { hasMaze } from "./maze.js";
import type { Setting } from "./scene.js";

/** Any lock may be someone's first, so each says it all until the first move, and then only its rules. */
export function rulesInWords(setting: Setting, { moves }: Snapshot): string {
  const { pins, gears, deadEnds, swaps } = setting.rules;
  const words = setting.text.rules;
  const isMaze = hasMaze(setting);
  const special = [
    pins.length > 0 && words.pins,
    gears.length > 0 && words.gears,
    deadEnds.length > 0 && (isMaze ? words.walls : words.deadEnds),
    isMaze && swaps && words.mirror,
  ].filter(Boolean);
  if (moves.length > 0) return special.join(" ") || words.goal;
  const controls = swaps ? words.turnOrSwap : words.turn;
  return [...(isMaze ? [words.maze] : [words.goal, controls]), ...special].join(" ");
}

/** A tap on a digit starts a thread, though a newcomer may have meant to turn it. */
export function pickInWords({ text, rules }: Setting, { code }: Snapshot, place: number): string[] {
  const digit = code.charAt(place - 1);
  const isPinned = rules.pins.includes(place);
  return [isPinned ? text.isPinned(place) : text.howToTurn(digit), text.howToPlan(digit)];
}
