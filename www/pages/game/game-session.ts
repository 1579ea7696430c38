// The current game: it loads a puzzle into the lock, and saves each move and win.

import type { OpenTheLockElement } from "../../element.js";
import { set } from "../../elements/shared/dom.js";
import { isLockError } from "../../engine/errors.js";
import { type Attributes, PUZZLE_NAMES } from "../shared/address.js";
import type { Destination } from "../shared/destination.js";
import { isToday } from "../shared/puzzle-id.js";
import type { Score } from "./scores.js";
import { advanced, freshGame, movesMadeIn } from "./storage/games.js";
import type { Progress } from "./storage/progress.js";
import type { SavedGame } from "./storage/records.js";

export function setPuzzle<E extends Element>(element: E, attributes: Attributes): E {
  return set(element, Object.fromEntries(PUZZLE_NAMES.map((name) => [name, attributes[name]])));
}

export class GameSession {
  /** `undefined` while the lock shows no valid puzzle. */
  #game: SavedGame | undefined;

  /** `onWin` is told whether this is the puzzle's first win. */
  constructor(
    private readonly lock: OpenTheLockElement,
    private readonly progress: Progress,
    onWin: (isFirst: boolean) => void,
  ) {
    lock.addEventListener("lock-move", () => this.#follow());
    lock.addEventListener("lock-hint", () => this.#follow());
    lock.addEventListener("lock-solved", () => {
      const { score } = this;
      if (!this.#game || !score) return;
      const { place: puzzleId, deal, onTime } = this.#game;
      const isFirst = !progress.results.isWon(puzzleId);
      progress.results.keep({ place: puzzleId, ...score, deal, onTime, at: Date.now() });
      onWin(isFirst);
    });
  }

  get game(): SavedGame | undefined {
    return this.#game;
  }

  /** The score, if the game is won. A lock that starts at its target does not count. */
  get score(): Score | undefined {
    const { state } = this.lock;
    if (!this.#game || !state?.solved || state.moves.length === 0) return undefined;
    const { moves, optimal, hintsUsed } = state;
    const made = Math.max(movesMadeIn(this.#game), moves.length);
    return { moves, optimal: optimal ?? 0, helped: hintsUsed > 0, made };
  }

  /** The engine must be loaded. */
  open({ puzzleId, attributes, fault }: Destination): void {
    this.#game = undefined;
    this.lock.hidden = !!fault;
    if (fault || !setPuzzle(this.lock, attributes).state) return;
    const game = this.#load(puzzleId);
    this.progress.keepBookmarks(puzzleId);
    // Noted now, so that a lock opened at 23:59 is still that day's after midnight.
    if (isToday(puzzleId) && !game.onTime) this.#keep({ ...game, onTime: true });
  }

  /** For a puzzle just dealt or entered: an unfinished game continues, and a won one restarts. */
  renew(deal = this.#game?.deal): void {
    if (!this.#game) return;
    const game = this.score ? freshGame(this.#game.place) : this.#game;
    this.lock.history = game.history;
    this.#keep({ ...game, deal });
  }

  /** Reloads the stored game, which another tab or an import may have changed. */
  restore(): void {
    if (this.#game) this.#load(this.#game.place);
  }

  #load(puzzleId: string): SavedGame {
    this.#game = this.progress.gameToPlay(puzzleId);
    try {
      this.lock.history = this.#game.history;
    } catch (error) {
      if (!isLockError(error)) throw error;
      this.progress.setGameAside(puzzleId);
      this.#game = this.progress.gameToPlay(puzzleId);
      this.lock.history = this.#game.history;
    }
    return this.#game;
  }

  #follow(): void {
    const { history } = this.lock;
    if (!this.#game || !history) return;
    const game = advanced(this.#game, history);
    // Try again resets the hint count, but a daily or a vault must keep it.
    if (game.history.hintsUsed > history.hintsUsed) this.lock.history = game.history;
    this.#keep({ ...game, onTime: game.onTime || isToday(game.place) });
  }

  #keep(game: SavedGame): void {
    this.#game = game;
    this.progress.keepGame(game);
  }
}
