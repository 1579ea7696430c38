// Where Next leads: always to something without a win.

import { levelAt, nextLevel } from "../shared/campaign.js";
import { DATED, type Kind, kindOf } from "../shared/puzzle-id.js";

export interface NextPuzzle {
  kind: Kind | "chapter";
  query: string;
}

/** After a level, try the levels first; otherwise today's daily and vault. Free play is last. */
export function nextPuzzle(
  puzzleId: string,
  today: string,
  lastLevel: string | undefined,
  isWon: (puzzleId: string) => boolean,
): NextPuzzle {
  const here = levelAt(puzzleId);
  const level = nextLevel(here ? puzzleId : lastLevel, isWon);
  const levels: NextPuzzle[] = level
    ? [
        {
          kind: here && here.chapter !== level.chapter ? "chapter" : "level",
          query: level.puzzleId,
        },
      ]
    : [];
  const days = DATED.map((kind) => ({ kind, query: `${kind}=${today}` })).filter(
    ({ query }) => !isWon(query),
  );
  const inTurn = here ? [...levels, ...days] : [...days, ...levels];
  return (kindOf(puzzleId) !== "free" && inTurn[0]) || { kind: "free", query: "new" };
}
