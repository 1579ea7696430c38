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
      const place = progress.bookmark("place") ?? "";
      const isOver =
        isDated(place) && (!hasMoves(progress.game(place)) || progress.results.isWon(place));
      return isOver ? kindOf(place) : place;
    },
    /** The next level without a win or, when all have one, the level last opened. */
    nextLevelId() {
      const last = progress.bookmark("level");
      return (nextLevel(last, progress.results.isWon) ?? levelAt(last))?.id;
    },
    hasGame: (place) => !!progress.game(place),
  };
}
