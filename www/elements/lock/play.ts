// The lock's model: the game in Rust, and every change to the lock's state. It knows no DOM.

import { type Hint, LockGame, type Notes } from "#wasm/open_the_lock.js";
import { isLockError } from "../../engine/errors.js";
import { plainData } from "../../engine/plain-data.js";
import { RustObject } from "../../engine/rust-object.js";
import type { LockError, Solution } from "../../engine/types.js";
import type { PuzzleInput } from "../shared/attributes.js";
import { isHint } from "./hint-words.js";
import type { LockOptions } from "./options.js";
import { type Example, hasWon, type PlayState } from "./state.js";
import type { LockHistory } from "./types.js";

function restoreNotes(game: LockGame, { threads, lateHelp }: Notes): void {
  game.restoreNotes(Uint8Array.from(threads), lateHelp);
}

/** An attempt opens where it ends, and a `route` at its start. */
function demonstrate(game: LockGame, { route, isAttempt }: LockOptions): Example {
  const { moves, path, fault } = game.demonstrate(route);
  if (isAttempt) game.restore(plainData({ actions: moves, undone: 0, hintsUsed: 0 }));
  return {
    moves,
    path,
    isAttempt,
    isBest: route === "best",
    fault: fault as LockError | undefined,
  };
}

/** The part of the state that is a copy of Rust's. */
function copyOf(game: LockGame): Pick<PlayState, "now" | "history" | "notes"> {
  return { now: game.snapshot(), history: game.history(), notes: game.notes() };
}

export class Play {
  readonly #game: RustObject<LockGame>;
  readonly state: PlayState;

  constructor(puzzle: PuzzleInput, options: LockOptions) {
    this.#game = new RustObject(() => {
      const game = new LockGame(plainData(puzzle));
      // The first game is made before there is any state.
      if (!this.state) return game;
      game.restore(plainData(this.state.history));
      restoreNotes(game, this.state.notes);
      return game;
    });
    this.state = this.#game.use((game) => {
      const example = options.route ? demonstrate(game, options) : undefined;
      return { ...copyOf(game), example, isReviewOpen: false };
    });
    const fault = this.state.example?.fault;
    // Only an attempt may have an illegal step.
    if (fault && !options.isAttempt) {
      this.free();
      throw fault;
    }
    this.#updateHelp();
  }

  free(): void {
    this.#game.free();
  }

  restoreNotes(notes: Notes): void {
    this.#note((game) => restoreNotes(game, notes));
  }

  // Each of these six returns whether the game changed.

  restore(history: LockHistory): boolean {
    if (this.state.example) return false;
    const copy = plainData(history, "history");
    this.#game.use((game) => game.restore(copy));
    this.state.solution = undefined;
    return this.#change(() => true);
  }

  retry(): boolean {
    this.state.solution = undefined;
    return this.#change((game) => game.retry());
  }

  play(move: string): boolean {
    return !this.state.example && this.#change((game) => game.play(move));
  }

  undo(): boolean {
    return this.#change((game) => game.undo());
  }

  redo(): boolean {
    return this.#change((game) => game.redo());
  }

  restart(): boolean {
    return this.#change((game) => (this.state.example ? game.rewind(0) : game.restart()));
  }

  /** A player's move. Where a caller would get an error, a player gets an explanation. */
  tryMove(move: string): boolean {
    try {
      return !this.state.now.solved && this.play(move);
    } catch (error) {
      if (!isLockError(error)) throw error;
      if (error.code === "dead-end") this.state.remark = { kind: "dead-end", code: error.value };
      else if (error.code === "pinned")
        this.state.remark = { kind: "pinned", dial: Number(move[1]) };
      else if (error.code !== "bad-move" && error.code !== "swaps-off") throw error;
      return false;
    }
  }

  /** Shows a hint that says more than the last one. Returns whether there was one. */
  nextHint(): boolean {
    const hint = this.#note((game) => game.nextHint());
    if (hint) this.#show(hint);
    return !!hint;
  }

  /** Shows the best move at once, and returns the whole route. */
  hint(): Solution | null {
    if (this.state.example) return this.#game.use((game) => game.route()) ?? null;
    const route = this.#takeHelp();
    const advice = this.#game.use((game) => game.giveMove());
    if (advice) this.#show({ kind: "move", advice });
    return route;
  }

  /** Goes back to just before the move that a hint has named. */
  rewind(): boolean {
    const { remark } = this.state;
    return remark?.kind === "lost" && this.#change((game) => game.rewind(remark.index));
  }

  pick(place: number): void {
    this.state.picked = this.state.picked === place ? undefined : place;
  }

  /** Ties the picked digit to a target, or unties that target's digit. Returns the digit's place. */
  join(to: number): number | undefined {
    const from = this.state.picked ?? this.state.now.plan.find((thread) => thread.to === to)?.from;
    if (from === undefined) return undefined;
    this.#note((game) => game.toggleThread(from, to));
    this.state.picked = undefined;
    this.state.remark = undefined;
    // The solution keeps to the plan where it can, as the hints do.
    this.state.solution &&= this.#game.use((game) => game.route());
    return from;
  }

  openReview(): void {
    if (!this.state.isReviewOpen) this.#note((game) => game.seeRoute());
    this.state.isReviewOpen = true;
    this.reviewWin();
  }

  toggleSolution(): void {
    this.state.solution = this.state.solution ? undefined : this.#takeHelp();
    this.state.remark = undefined;
  }

  withdrawHint(): void {
    if (isHint(this.state.remark) && !this.state.example) this.state.remark = undefined;
  }

  reviewWin(): void {
    if (this.state.isReviewOpen) this.state.review ??= this.#game.use((game) => game.review());
  }

  /** Goes back to just before the first mistake. The review named the better move, so this is a hint. */
  retryFromMistake(): boolean {
    const mistake = this.state.review?.mistake;
    const hasGoneBack = !!mistake && this.#change((game) => game.rewind(mistake.index));
    if (hasGoneBack) this.hint();
    return hasGoneBack;
  }

  #show(hint: Hint): void {
    this.state.remark = hint;
    this.state.picked = undefined;
  }

  #takeHelp(): Solution | null {
    return this.#note((game) => game.hint()) ?? null;
  }

  /** Runs an `action` that leaves the dials as they are. */
  #note<Result>(action: (game: LockGame) => Result): Result {
    const result = this.#game.use(action);
    Object.assign(this.state, this.#game.use(copyOf));
    return result;
  }

  /** `action` returns whether it changed the game. */
  #change(action: (game: LockGame) => boolean): boolean {
    if (!this.#game.use(action)) return false;
    Object.assign(this.state, this.#game.use(copyOf));
    this.#updateHelp();
    return true;
  }

  /** Brings the remark, the review and the solution up to date with the game. */
  #updateHelp(): void {
    const { state } = this;
    const made = state.now.moves.length;
    state.review = undefined;
    state.picked = undefined;
    // After an optimal win, the picture gives nothing away.
    state.isReviewOpen = hasWon(state) && made === state.now.optimal;
    const advice = state.example && this.#game.use((game) => game.explainRedo());
    state.remark = advice ? { kind: "move", advice } : undefined;
    // The solution stays while the player follows it, and is found again after a detour.
    if (state.now.solved) state.solution = undefined;
    else if (state.solution?.path.includes(state.now.code) === false) {
      // Cleared first, so that a fault leaves no list that starts elsewhere.
      state.solution = undefined;
      state.solution = this.#game.use((game) => game.route());
    }
  }
}
