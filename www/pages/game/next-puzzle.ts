// Where Next leads: always to something without a win.

import { levelAt, nextLevel } from "../shared/campaign.js";
import { DATED, type Kind, kindOf } from "../shared/puzzle-id.js";

export interface Onward {
  kind: Kind | "chapter";
  query: string;
}

/** From a level, the levels come first; from a day's lock, today's two. A new deal never runs out. */
export function onwardFrom(
  place: string,
  today: string,
  lastLevel: string | undefined,
  isWon: (place: string) => boolean,
): Onward {
  const here = levelAt(place);
  const level = nextLevel(here ? place : lastLevel, isWon);
  const levels: Onward[] = level
    ? [{ kind: here && here.chapter !== level.chapter ? "chapter" : "level", query: level.place }]
    : [];
  const days = DATED.map((kind) => ({ kind, query: `${kind}=${today}` })).filter(
    ({ query }) => !isWon(query),
  );
  const inTurn = here ? [...levels, ...days] : [...days, ...levels];
  return (kindOf(place) !== "free" && inTurn[0]) || { kind: "free", query: "new" };
}
