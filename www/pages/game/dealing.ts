// Free play's choices, its deals, and the player's record at each.

import { isDataError, isLockError } from "../../engine/errors.js";
import type { Difficulty } from "../../engine/types.js";
import { puzzleIdOf } from "../shared/address.js";
import { attributesOf } from "../shared/puzzle-id.js";
import { scoreOf } from "./scores.js";
import type { Progress } from "./storage/progress.js";

export const OPTIONS = {
  kind: ["classic", "pins", "gears", "mixed", "maze"],
  difficulty: ["easy", "medium", "hard"],
  dials: ["2", "3", "4", "5", "6"],
} as const;

export type Choice = { [Name in keyof typeof OPTIONS]: (typeof OPTIONS)[Name][number] };

/** Small locks have few puzzles, and in the end a player may have won them all. */
const MOST_REDEALS = 8;

const existing = new Map<string, boolean>();

function generate({ kind, difficulty, dials }: Choice, seed?: number) {
  const options = { difficulty: difficulty as Difficulty, dials: Number(dials), seed };
  return kind === "classic"
    ? OpenTheLock.generate(options)
    : OpenTheLock.generate({ ...options, kind });
}

/** Whether such a puzzle can be dealt. Only the engine knows, so it is asked once for each choice. */
export function exists(choice: Choice): boolean {
  const key = `${dealName(choice)}-${choice.dials}`;
  try {
    if (!existing.has(key)) existing.set(key, !!generate(choice, 0));
  } catch (error) {
    if (!isLockError(error)) throw error;
    if (isDataError(error)) existing.set(key, false);
  }
  // If the engine itself failed, the choice stays on offer, and dealing it shows that error.
  return existing.get(key) ?? true;
}

export function hasAnyGrade(choice: Choice): boolean {
  return OPTIONS.difficulty.some((difficulty) => exists({ ...choice, difficulty }));
}

/** The stored choices, or the nearest ones that can be dealt. What is stored does not change. */
export function currentChoice(progress: Progress): Choice {
  const nearest = <T extends string>(all: readonly T[], wish = "", usual: T) => {
    const from = all.indexOf(all.find((option) => option === wish) ?? usual);
    const gap = (option: T) => Math.abs(all.indexOf(option) - from);
    return [...all].sort((a, b) => gap(a) - gap(b));
  };
  const [kind = "classic"] = nearest(OPTIONS.kind, progress.setting("kind"), "classic");
  const grades = nearest(OPTIONS.difficulty, progress.setting("difficulty"), "medium");
  const choices = nearest(OPTIONS.dials, progress.setting("dials"), "4").flatMap((dials) =>
    grades.map((difficulty) => ({ kind, difficulty, dials })),
  );
  return choices.find(exists) ?? { kind: "classic", difficulty: "medium", dials: "4" };
}

/** The name under which a deal's wins are recorded. */
export function dealName({ kind, difficulty }: Choice): string {
  return `${kind}-${difficulty}`;
}

export function deal(progress: Progress): { puzzleId: string; name: string } {
  const choice = currentChoice(progress);
  let puzzleId = "";
  for (
    let tries = 0;
    tries < MOST_REDEALS && (!puzzleId || progress.results.isWon(puzzleId));
    tries++
  ) {
    puzzleId = puzzleIdOf(attributesOf(generate(choice)));
  }
  return { puzzleId, name: dealName(choice) };
}

/** How many such puzzles are solved, and how many of them with three stars. */
export function recordAt(name: string, progress: Progress): { solved: number; optimal: number } {
  const wins = progress.results.bests().filter((win) => win.deal === name);
  return { solved: wins.length, optimal: wins.filter((win) => scoreOf(win)?.stars === 3).length };
}
