// The lock's model: the game in Rust, and what the player has been shown of it. It knows no DOM.

import type { Advice, LockGame, Review, Snapshot } from "../../../target/web/open_the_lock.js";
import { isLockError } from "../../engine/errors.js";
import { engine } from "../../engine/load.js";
import { plainData } from "../../engine/plain-data.js";
import type { Solution } from "../../engine/types.js";
import type { PuzzleInput } from "../shared/attributes.js";
import type { LockHistory } from "./types.js";

/** The answer to the last gesture. It lasts until the lock next changes. */
export type Remark =
  | { kind: "thread" | "move"; advice: Advice }
  | { kind: "dead-end"; code: string }
  | { kind: "pinned"; dial: number }
  | { kind: "copied" | "uncopied" };

export class Play {
  #game: LockGame;
  /** The history, while the element is out of the page and holds no wasm memory. */
  #shelved: LockHistory = { actions: [], undone: 0, hintsUsed: 0 };
  #hasHinted = false;

  now: Snapshot;
  remark: Remark | undefined;
  /** The route that "Show solution" lists. */
  solution: Solution | null | undefined;
  review: Review | undefined;
  /** A worked example's moves, which the reader can only step through. */
  readonly example: { moves: string[]; isBest: boolean } | undefined;

  constructor(puzzle: PuzzleInput, route: string) {
    this.#game = new (engine().LockGame)(plainData(puzzle), route);
    this.example = route ? { moves: this.history.actions, isBest: route === "best" } : undefined;
    this.now = this.#takeStock();
  }

  shelve(): void {
    this.#shelved = this.history;
    this.#game.free();
  }

  unshelve(puzzle: PuzzleInput): this {
    this.#game = new (engine().LockGame)(plainData(puzzle), "");
    this.#game.restore(plainData(this.#shelved));
    return this;
  }

  get history(): LockHistory {
    return this.#game.history();
  }

  /** Whether the player has opened the lock, as against finding it open or watching it opened. */
  get isWon(): boolean {
    return this.now.solved && this.now.moves.length > 0 && !this.example;
  }

  // Each of these five returns whether the game changed.

  restore(history: LockHistory): boolean {
    if (this.example) return false;
    this.#game.restore(plainData(history, "history"));
    this.#hasHinted = false;
    this.solution = undefined;
    return this.#changed(true);
  }

  play(move: string): boolean {
    return this.#changed(!this.example && this.#game.play(move));
  }

  undo(): boolean {
    return this.#changed(this.#game.undo());
  }

  redo(): boolean {
    return this.#changed(this.#game.redo());
  }

  restart(): boolean {
    this.#hasHinted = false;
    return this.#changed(this.example ? this.#game.rewind(0) : this.#game.restart());
  }

  /** A player's move. Where a caller would get an error, a player gets an explanation. */
  attempt(move: string): boolean {
    try {
      return !this.now.solved && this.play(move);
    } catch (error) {
      if (!isLockError(error)) throw error;
      if (error.code === "dead-end") this.remark = { kind: "dead-end", code: error.value };
      if (error.code === "pinned") this.remark = { kind: "pinned", dial: Number(move[1]) };
      return false;
    }
  }

  /** A gentle hint, if it is the attempt's first, shows only where a digit is bound. */
  hint(isGentle: boolean): Solution | null {
    if (this.example) return this.#game.route() ?? null;
    const route = this.#takeHelp();
    const advice = this.#game.advice();
    if (advice) {
      const isThread = isGentle && !this.#hasHinted && advice.traveller;
      this.remark = { kind: isThread ? "thread" : "move", advice };
      this.#hasHinted = true;
    }
    return route;
  }

  toggleSolution(): void {
    this.solution = this.solution ? undefined : this.#takeHelp();
    this.remark = undefined;
  }

  withdrawHint(): void {
    if (this.remark && "advice" in this.remark && !this.example) this.remark = undefined;
  }

  reviewWin(): void {
    if (this.isWon) this.review ??= this.#game.review();
  }

  /** Goes back to just before the first slip. The review named the better move, so this is a hint. */
  retryFromSlip(): boolean {
    const hasGoneBack = this.#changed(!!this.review?.better && this.#game.rewind(this.review.slip));
    if (hasGoneBack) this.hint(false);
    return hasGoneBack;
  }

  #takeHelp(): Solution | null {
    const route = this.#game.hint();
    this.now = this.#game.snapshot();
    return route ?? null;
  }

  #changed(hasChanged: boolean): boolean {
    if (hasChanged) this.now = this.#takeStock();
    return hasChanged;
  }

  /** Brings all that is on show up to date with the game. */
  #takeStock(): Snapshot {
    const now = this.#game.snapshot();
    // Only a shortest route has reasons to give.
    const advice = this.example?.isBest && this.#game.advice();
    this.remark = advice ? { kind: "move", advice } : undefined;
    this.review = undefined;
    // The list holds still while the player follows it, and starts afresh after a detour.
    if (now.solved) this.solution = undefined;
    else if (this.solution?.path.includes(now.code) === false) this.solution = this.#game.route();
    return now;
  }
}
