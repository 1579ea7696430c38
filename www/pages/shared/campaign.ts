// The chapters and levels in order, and which level comes next.

import type { Attributes } from "./address.js";
import chapters from "./levels.json";

export interface Level {
  id: string;
  puzzleId: string;
  /** From 1. It changes when levels are added, so it is never stored. */
  number: number;
  chapter: string;
  lock: Attributes;
}

type IsWon = (puzzleId: string) => boolean;

export const CHAPTERS = chapters.map(({ id }) => id);

export const LEVELS: Level[] = chapters
  .flatMap(({ id, levels }) => levels.map((level) => ({ ...level, chapter: id })))
  .map((level, index) => ({ ...level, puzzleId: `level=${level.id}`, number: index + 1 }));

export function levelAt(puzzleId: string | undefined): Level | undefined {
  return LEVELS.find((level) => level.puzzleId === puzzleId);
}

export function levelsOf(chapter: string): Level[] {
  return LEVELS.filter((level) => level.chapter === chapter);
}

/** The first level without a win, starting at `puzzleId` and wrapping around. */
export function nextLevel(puzzleId: string | undefined, isWon: IsWon): Level | undefined {
  const from = (levelAt(puzzleId)?.number ?? 1) - 1;
  return [...LEVELS.slice(from), ...LEVELS.slice(0, from)].find((level) => !isWon(level.puzzleId));
}

/** What a level's first win has finished, if anything. */
export function finishedBy(level: Level, isWon: IsWon): "chapter" | "campaign" | undefined {
  const areWon = (levels: Level[]) => levels.every(({ puzzleId }) => isWon(puzzleId));
  if (areWon(LEVELS)) return "campaign";
  return areWon(levelsOf(level.chapter)) ? "chapter" : undefined;
}
