import type { LockState } from "../../elements/lock/types.js";
import type { Destination } from "../shared/destination.js";
import type { Win } from "./scores.js";
import type { Progress } from "./storage/progress.js";
import type { SavedGame } from "./storage/records.js";

/** All that the page draws from. Drawing changes none of it. */
export interface Scene extends Destination {
  progress: Progress;
  today: string;
  /** Both are `undefined` when there is no valid puzzle. */
  game: SavedGame | undefined;
  state: LockState | undefined;
  /** The win that the lock shows. */
  win: Win | undefined;
  /** The moves in which the friend who sent this link opened the lock. */
  beat: number | undefined;
  /** Whether that win has just finished a chapter. */
  endsChapter: boolean;
}
