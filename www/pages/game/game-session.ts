// The current game: it loads a puzzle into the lock, and saves each move and win.

import type { OpenTheLockElement } from "../../element.js";
import { NOTES, type NotesChannel } from "../../elements/lock/notes.js";
import { set } from "../../elements/shared/dom.js";
import { isDataError } from "../../engine/errors.js";
import { type Attributes, PUZZLE_NAMES } from "../shared/address.js";
import { today } from "../shared/calendar.js";
import type { Destination } from "../shared/destination.js";
import { isToday } from "../shared/puzzle-id.js";
import { type Score, starsFor } from "./scores.js";
import {
  advanced,
  historyIn,
  movesMadeIn,
  notesIn,
  retried,
  withoutOldHelp,
} from "./storage/games.js";
import type { Progress } from "./storage/progress.js";
import type { SavedGame } from "./storage/records.js";

export function setPuzzle<E extends Element>(element: E, attributes: Attributes): E {
  return set(element, Object.fromEntries(PUZZLE_NAMES.map((name) => [name, attributes[name]])));
}

export function notesOf(lock: OpenTheLockElement): NotesChannel {
  return Reflect.get(lock, NOTES);
}

export class GameSession {
  /** `undefined` while the lock shows no valid puzzle. */
  #game: SavedGame | undefined;
  /** The moves of this try's last win, so that Undo and Redo do not make it a second one. */
  #lastWin: string | undefined;

  /** `onWin` is told whether this is the puzzle's first win. */
  constructor(
    private readonly lock: OpenTheLockElement,
    private readonly progress: Progress,
    onWin: (isFirst: boolean) => void,
  ) {
    lock.addEventListener("lock-move", () => this.#follow());
    lock.addEventListener("lock-hint", () => this.#follow());
    notesOf(lock).onChange = () => this.#follow();
    lock.addEventListener("lock-solved", () => {
      const { score } = this;
      if (!this.#game || !score) return;
      const { place: puzzleId, deal, onTime } = this.#game;
      const isFirst = !progress.results.isWon(puzzleId);
      this.#noteWin(this.#game, score);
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
    const nudged = notesOf(this.lock).help() === "nudge" || undefined;
    return { moves, optimal: optimal ?? 0, helped: hintsUsed > 0, nudged, made };
  }

  /** The engine must be loaded. If it fails, its error is thrown, and the stored game is untouched. */
  open({ puzzleId, attributes, fault }: Destination): void {
    this.#game = undefined;
    this.lock.hidden = !!fault;
    if (fault) return;
    setPuzzle(this.lock, attributes);
    const game = this.#load(puzzleId);
    if (!game) return;
    this.progress.keepBookmarks(puzzleId);
    // Noted now, so that a lock opened at 23:59 is still that day's after midnight.
    if (isToday(puzzleId) && !game.onTime) this.#keep({ ...game, onTime: true });
  }

  /** For a puzzle just dealt or entered: an unfinished game continues, and a won one restarts. */
  renew(deal = this.#game?.deal): void {
    if (!this.#game) return;
    const game = this.score ? withoutOldHelp(retried(this.#game), today()) : this.#game;
    this.#show(game);
    this.#keep({ ...game, deal });
  }

  /** Reloads the stored game, which another tab or an import may have changed. */
  restore(): void {
    if (this.#game) this.#load(this.#game.place);
  }

  #load(puzzleId: string): SavedGame | undefined {
    try {
      return this.#show(this.progress.gameToPlay(puzzleId, today()));
    } catch (error) {
      if (!isDataError(error)) throw error;
      // Without a state, the puzzle itself is wrong, and the lock says why.
      if (!this.lock.state) return undefined;
      this.progress.setGameAside(puzzleId);
      return this.#show(this.progress.gameToPlay(puzzleId, today()));
    }
  }

  #show(game: SavedGame): SavedGame {
    this.lock.history = historyIn(game);
    notesOf(this.lock).restore(notesIn(game));
    this.#game = game;
    this.#lastWin = this.score?.moves.join();
    return game;
  }

  #follow(): void {
    const { history } = this.lock;
    if (!this.#game || !history) return;
    const game = advanced(this.#game, history, notesOf(this.lock).read(), today());
    // The lock does not know that an earlier day's help has lapsed.
    if (game.history.hintsUsed < history.hintsUsed) this.#show(game);
    if (history.actions.length === 0) this.#lastWin = undefined;
    this.#keep({ ...game, onTime: game.onTime || isToday(game.place) });
  }

  #noteWin(game: SavedGame, { moves }: Score): void {
    const { results } = this.progress;
    const isNews = moves.join() !== this.#lastWin && starsFor(results.best(game.place)) < 3;
    this.#lastWin = moves.join();
    const earlier = game.wins ?? results.lengthsOf(game.place);
    if (isNews) this.#keep({ ...game, wins: [...earlier, moves.length] });
  }

  #keep(game: SavedGame): void {
    this.#game = game;
    this.progress.keepGame(game);
  }
}
