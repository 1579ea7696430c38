// The lock's model: the game in Rust, and what the player has been shown of it. It knows no DOM.

import { type Advice, LockGame, type Review, type Snapshot } from "#wasm/open_the_lock.js";
import { isLockError } from "../../engine/errors.js";
import { plainData } from "../../engine/plain-data.js";
import { RustObject } from "../../engine/rust-object.js";
import type { LockError, Solution } from "../../engine/types.js";
import type { PuzzleInput } from "../shared/attributes.js";
import type { LockHistory } from "./types.js";

/** The answer to the last gesture. It lasts until the lock next changes. */
export type Remark =
  | { kind: "thread" | "move"; advice: Advice }
  | { kind: "dead-end"; code: string }
  | { kind: "pinned"; dial: number }
  | { kind: "error"; error: LockError }
  | { kind: "copied" | "uncopied" };

/** A worked example, which the reader can only step through. */
export interface Example {
  moves: string[];
  path: string[];
  isBest: boolean;
  isAttempt: boolean;
  /** Why the step after the last of `moves` is illegal. */
  fault: LockError | undefined;
}

export class Play {
  readonly #game: RustObject<LockGame>;
  /** A copy, from which the game in Rust is made again after it was freed, or lost in a fault. */
  #history: LockHistory = { actions: [], undone: 0, hintsUsed: 0 };
  #hasHinted = false;

  now: Snapshot;
  remark: Remark | undefined;
  /** The route that "Show solution" lists. */
  solution: Solution | null | undefined;
  review: Review | undefined;
  readonly example: Example | undefined;

  /** A `route` must be legal. An attempt need not be, and opens where it ends. */
  constructor(puzzle: PuzzleInput, route: string, isAttempt = false) {
    this.#game = new RustObject(() => {
      const game = new LockGame(plainData(puzzle));
      game.restore(plainData(this.#history));
      return game;
    });
    this.example = route ? this.#demonstrate(route, isAttempt) : undefined;
    this.now = this.#snapshot();
    this.#updateHelp();
  }

  #demonstrate(route: string, isAttempt: boolean): Example {
    const { moves, path, fault } = this.#game.use((game) => game.demonstrate(route));
    if (fault && !isAttempt) throw fault;
    const history = { actions: moves, undone: 0, hintsUsed: 0 };
    if (isAttempt) this.#game.use((game) => game.restore(plainData(history)));
    return {
      moves,
      path,
      isAttempt,
      isBest: route === "best",
      fault: fault as LockError | undefined,
    };
  }

  free(): void {
    this.#game.free();
  }

  get history(): LockHistory {
    return structuredClone(this.#history);
  }

  /** Whether the player has opened the lock, as against finding it open or watching it opened. */
  get isWon(): boolean {
    return this.now.solved && this.now.moves.length > 0 && !this.example;
  }

  // Each of these five returns whether the game changed.

  restore(history: LockHistory): boolean {
    if (this.example) return false;
    const copy = plainData(history, "history");
    this.#game.use((game) => game.restore(copy));
    this.#hasHinted = false;
    this.solution = undefined;
    return this.#change(() => true);
  }

  play(move: string): boolean {
    return !this.example && this.#change((game) => game.play(move));
  }

  undo(): boolean {
    return this.#change((game) => game.undo());
  }

  redo(): boolean {
    return this.#change((game) => game.redo());
  }

  restart(): boolean {
    this.#hasHinted = false;
    return this.#change((game) => (this.example ? game.rewind(0) : game.restart()));
  }

  /** A player's move. Where a caller would get an error, a player gets an explanation. */
  attempt(move: string): boolean {
    try {
      return !this.now.solved && this.play(move);
    } catch (error) {
      if (!isLockError(error)) throw error;
      if (error.code === "dead-end") this.remark = { kind: "dead-end", code: error.value };
      else if (error.code === "pinned") this.remark = { kind: "pinned", dial: Number(move[1]) };
      else if (error.code !== "bad-move" && error.code !== "swaps-off") throw error;
      return false;
    }
  }

  /** A gentle hint, if it is the attempt's first, shows only where a digit must go. */
  hint(isGentle: boolean): Solution | null {
    if (this.example) return this.#game.use((game) => game.route()) ?? null;
    const route = this.#takeHelp();
    const advice = this.#game.use((game) => game.advice());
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
    if (this.isWon) this.review ??= this.#game.use((game) => game.review());
  }

  /** Goes back to just before the first mistake. The review named the better move, so this is a hint. */
  retryFromMistake(): boolean {
    const mistake = this.review?.mistake;
    const hasGoneBack = !!mistake && this.#change((game) => game.rewind(mistake.index));
    if (hasGoneBack) this.hint(false);
    return hasGoneBack;
  }

  #takeHelp(): Solution | null {
    const route = this.#game.use((game) => game.hint());
    this.now = this.#snapshot();
    return route ?? null;
  }

  /** `action` returns whether it changed the game. */
  #change(action: (game: LockGame) => boolean): boolean {
    if (!this.#game.use(action)) return false;
    this.now = this.#snapshot();
    this.#updateHelp();
    return true;
  }

  #snapshot(): Snapshot {
    const [history, now] = this.#game.use((game) => [game.history(), game.snapshot()] as const);
    this.#history = history;
    return now;
  }

  /** Brings the remark, the review and the solution up to date with the game. */
  #updateHelp(): void {
    this.review = undefined;
    // Only a shortest route has reasons to give.
    const advice = this.example?.isBest && this.#game.use((game) => game.advice());
    this.remark = advice ? { kind: "move", advice } : undefined;
    // The list holds still while the player follows it, and starts afresh after a detour.
    if (this.now.solved) this.solution = undefined;
    else if (this.solution?.path.includes(this.now.code) === false) {
      // Cleared first, so that a fault leaves no list that starts elsewhere.
      this.solution = undefined;
      this.solution = this.#game.use((game) => game.route());
    }
  }
}
