// The current game: it loads a puzzle into the lock, and saves each move and win.

import type { OpenTheLockElement } from "../../element.js";
import { NOTES, type NotesChannel } from "../../elements/lock/notes.js";
import { set } from "../../elements/shared/dom.js";
import { isDataError } from "../../engine/errors.js";
import { type Attributes, PUZZLE_NAMES } from "../shared/address.js";
import type { Destination } from "../shared/destination.js";
import { isToday } from "../shared/puzzle-id.js";
import type { Win } from "./scores.js";
import { historyIn, notesIn, withNotes } from "./storage/games.js";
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
      const { win } = this;
      if (!this.#game || !win) return;
      const { place: puzzleId, deal, onTime } = this.#game;
      const isFirst = !progress.results.isWon(puzzleId);
      progress.results.keep({ place: puzzleId, ...win, deal, onTime, at: Date.now() });
      onWin(isFirst);
    });
  }

  get game(): SavedGame | undefined {
    return this.#game;
  }

  /** The win that the lock shows. A lock that starts at its target has none. */
  get win(): Win | undefined {
    const { state } = this.lock;
    if (!this.#game || !state?.solved || state.moves.length === 0) return undefined;
    return { moves: state.moves, optimal: state.optimal ?? 0, helped: state.hintsUsed > 0 };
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
    this.#keep({ ...this.#game, deal });
    if (this.win) notesOf(this.lock).retry();
  }

  /** Reloads the stored game, which another tab or an import may have changed. */
  restore(): void {
    if (this.#game) this.#load(this.#game.place);
  }

  #load(puzzleId: string): SavedGame | undefined {
    try {
      return this.#show(this.progress.gameToPlay(puzzleId));
    } catch (error) {
      if (!isDataError(error)) throw error;
      // Without a state, the puzzle itself is wrong, and the lock says why.
      if (!this.lock.state) return undefined;
      this.progress.setGameAside(puzzleId);
      return this.#show(this.progress.gameToPlay(puzzleId));
    }
  }

  #show(game: SavedGame): SavedGame {
    this.lock.history = historyIn(game);
    notesOf(this.lock).restore(notesIn(game));
    this.#game = game;
    return game;
  }

  #follow(): void {
    const { history } = this.lock;
    if (!this.#game || !history) return;
    const game = withNotes(this.#game, notesOf(this.lock).read());
    const onTime = game.onTime || isToday(game.place);
    this.#keep({ ...game, history: { ...game.history, ...history }, onTime });
  }

  #keep(game: SavedGame): void {
    this.#game = game;
    this.progress.keepGame(game);
  }
}
