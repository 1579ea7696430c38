// Which puzzle to open when the address names none.

import { addDays, today } from "../shared/calendar.js";
import { levelAt, nextLevel } from "../shared/campaign.js";
import type { SavedProgress } from "../shared/destination.js";
import { categoryOf, isDated, isToday, nameOf } from "../shared/puzzle-id.js";
import { hasMoves } from "./storage/games.js";
import type { Progress } from "./storage/progress.js";
import { lockOfDay } from "./tabs.js";

export function resumeFrom(progress: Progress): SavedProgress {
  return {
    /** The puzzle last opened. Today's lock replaces a day's, unless that is recent and unfinished. */
    resumeQuery() {
      const puzzleId = progress.bookmark("place") ?? "";
      if (!isDated(puzzleId)) return puzzleId;
      const isInPlay = hasMoves(progress.game(puzzleId)) && !progress.results.isWon(puzzleId);
      const isRecent = nameOf(puzzleId) >= addDays(today(), -1);
      if (isInPlay && isRecent) return puzzleId;
      return isToday(puzzleId) ? categoryOf(puzzleId) : lockOfDay(today(), progress);
    },
    /** The next level without a win or, when all have one, the level last opened. */
    nextLevelId() {
      const last = progress.bookmark("level");
      return (nextLevel(last, progress.results.isWon) ?? levelAt(last))?.id;
    },
    hasGame: (puzzleId) => !!progress.game(puzzleId),
  };
}
