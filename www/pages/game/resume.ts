// Where the player goes on from, when the address does not say.

import { levelAt, nextLevel } from "../shared/campaign.js";
import type { SavedProgress } from "../shared/destination.js";
import { isDated, kindOf } from "../shared/puzzle-id.js";
import { hasMoves } from "./storage/games.js";
import type { Progress } from "./storage/progress.js";

export function resumeFrom(progress: Progress): SavedProgress {
  return {
    /** The puzzle last opened. A daily or a vault that is won, or not begun, gives way to today's. */
    resumeQuery() {
      const puzzleId = progress.bookmark("place") ?? "";
      const isOver =
        isDated(puzzleId) &&
        (!hasMoves(progress.game(puzzleId)) || progress.results.isWon(puzzleId));
      return isOver ? kindOf(puzzleId) : puzzleId;
    },
    /** The next level without a win or, when all have one, the level last opened. */
    nextLevelId() {
      const last = progress.bookmark("level");
      return (nextLevel(last, progress.results.isWon) ?? levelAt(last))?.id;
    },
    hasGame: (puzzleId) => !!progress.game(puzzleId),
  };
}
