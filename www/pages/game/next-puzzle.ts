// Where Next leads: always to something without a win.

import { levelAt, nextLevel } from "../shared/campaign.js";
import { type Category, categoryOf, DATED } from "../shared/puzzle-id.js";

export interface NextPuzzle {
  category: Category | "chapter";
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
          category: here && here.chapter !== level.chapter ? "chapter" : "level",
          query: level.puzzleId,
        },
      ]
    : [];
  const days = DATED.map((category) => ({ category, query: `${category}=${today}` })).filter(
    ({ query }) => !isWon(query),
  );
  const candidates = here ? [...levels, ...days] : [...days, ...levels];
  return (categoryOf(puzzleId) !== "free" && candidates[0]) || { category: "free", query: "new" };
}
