// The levels in their order, and the way through them.

import type { Attributes } from "./address.js";
import chapters from "./levels.json";

export interface Level {
  id: string;
  place: string;
  /** From 1. It changes when levels are added, so it is never stored. */
  number: number;
  chapter: string;
  lock: Attributes;
}

type IsWon = (place: string) => boolean;

export const CHAPTERS = chapters.map(({ id }) => id);

export const LEVELS: Level[] = chapters
  .flatMap(({ id, levels }) => levels.map((level) => ({ ...level, chapter: id })))
  .map((level, index) => ({ ...level, place: `level=${level.id}`, number: index + 1 }));

export function levelAt(place: string | undefined): Level | undefined {
  return LEVELS.find((level) => level.place === place);
}

export function levelsOf(chapter: string): Level[] {
  return LEVELS.filter((level) => level.chapter === chapter);
}

/** The first level without a win, counting round from the one at `place`. */
export function nextLevel(place: string | undefined, isWon: IsWon): Level | undefined {
  const from = (levelAt(place)?.number ?? 1) - 1;
  return [...LEVELS.slice(from), ...LEVELS.slice(0, from)].find((level) => !isWon(level.place));
}

/** What a level's first win has finished, if anything. */
export function finishedBy(level: Level, isWon: IsWon): "chapter" | "campaign" | undefined {
  const areWon = (levels: Level[]) => levels.every(({ place }) => isWon(place));
  if (areWon(LEVELS)) return "campaign";
  return areWon(levelsOf(level.chapter)) ? "chapter" : undefined;
}
