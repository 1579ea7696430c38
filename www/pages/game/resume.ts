// Where the player goes on from, when the address does not say.

import { addDays, today } from "../shared/calendar.js";
import { levelAt, nextLevel } from "../shared/campaign.js";
import type { SavedProgress } from "../shared/destination.js";
import { isDated, isToday, kindOf, nameOf } from "../shared/puzzle-id.js";
import { hasMoves } from "./storage/games.js";
import type { Progress } from "./storage/progress.js";
import { lockOfDay } from "./tabs.js";

export function resumeFrom(progress: Progress): SavedProgress {
  return {
    /** The puzzle last opened. A day's lock gives way to today's, unless it is in play and still counts. */
    resumeQuery() {
      const puzzleId = progress.bookmark("place") ?? "";
      if (!isDated(puzzleId)) return puzzleId;
      const isInPlay = hasMoves(progress.game(puzzleId)) && !progress.results.isWon(puzzleId);
      const isRecent = nameOf(puzzleId) >= addDays(today(), -1);
      if (isInPlay && isRecent) return puzzleId;
      return isToday(puzzleId) ? kindOf(puzzleId) : lockOfDay(today(), progress);
    },
    /** The next level without a win or, when all have one, the level last opened. */
    nextLevelId() {
      const last = progress.bookmark("level");
      return (nextLevel(last, progress.results.isWon) ?? levelAt(last))?.id;
    },
    hasGame: (puzzleId) => !!progress.game(puzzleId),
  };
}
