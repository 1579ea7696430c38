// The lock's model: the game in Rust, and what the player has been shown of it. It knows no DOM.

import {
  type Hint,
  LockGame,
  type Notes,
  type Review,
  type Snapshot,
} from "#wasm/open_the_lock.js";
import { isLockError } from "../../engine/errors.js";
import { plainData } from "../../engine/plain-data.js";
import { RustObject } from "../../engine/rust-object.js";
import type { LockError, Solution } from "../../engine/types.js";
import type { PuzzleInput } from "../shared/attributes.js";
import type { LockHistory } from "./types.js";

/** The answer to the last gesture. It lasts until the lock next changes. */
export type Remark =
  | Hint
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

function restoreNotes(game: LockGame, { threads, nudges, routeSeen }: Notes): void {
  game.restoreNotes(Uint8Array.from(threads), nudges, routeSeen);
}

export class Play {
  readonly #game: RustObject<LockGame>;
  /** A copy, from which the game in Rust is made again after it was freed, or lost in a fault. */
  #history: LockHistory = { actions: [], undone: 0, hintsUsed: 0 };
  #notes: Notes = { threads: [], nudges: 0, routeSeen: false };
  /** Whether a hint in this try has given a move. From then on, each does. */
  #hasHadMove = false;
  /** The index of the move that lost the optimum, once a hint has named it. */
  #knownMistake: number | undefined;

  now: Snapshot;
  remark: Remark | undefined;
  /** The place of the digit from which the player is drawing a thread. */
  picked: number | undefined;
  isReviewOpen = false;
  /** The route that "Show solution" lists. */
  solution: Solution | null | undefined;
  review: Review | undefined;
  readonly example: Example | undefined;

  /** A `route` must be legal. An attempt need not be, and opens where it ends. */
  constructor(puzzle: PuzzleInput, route: string, isAttempt = false) {
    this.#game = new RustObject(() => {
      const game = new LockGame(plainData(puzzle));
      game.restore(plainData(this.#history));
      restoreNotes(game, this.#notes);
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

  get notes(): Notes {
    return structuredClone(this.#notes);
  }

  set notes(notes: Notes) {
    this.#note((game) => restoreNotes(game, notes));
    this.isReviewOpen ||= this.#notes.routeSeen;
  }

  /** Whether the next press of Hint asks for the move. */
  get wantsMove(): boolean {
    return this.#hasHadMove || this.remark?.kind === "thread" || this.remark?.kind === "square";
  }

  // Each of these six returns whether the game changed.

  restore(history: LockHistory): boolean {
    if (this.example) return false;
    const copy = plainData(history, "history");
    this.#game.use((game) => game.restore(copy));
    this.#startTry();
    this.#change(() => true);
    // A helped win may be from another day, and then its route would be free help for today.
    this.isReviewOpen = (this.isReviewOpen && this.now.help === "none") || this.#notes.routeSeen;
    return true;
  }

  retry(): boolean {
    this.#startTry();
    return this.#change((game) => game.retry());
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
    this.#hasHadMove = false;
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

  /** The next rung of the ladder. Returns whether there was one. */
  climb(): boolean {
    const [carriesOn, wantsMove] = [this.#knownMistake !== undefined, this.wantsMove];
    const hint = this.#note((game) => game.climb(carriesOn, wantsMove));
    if (hint) this.#show(hint);
    return !!hint;
  }

  /** The top of the ladder, at once. */
  hint(): Solution | null {
    if (this.example) return this.#game.use((game) => game.route()) ?? null;
    const route = this.#takeHelp();
    const advice = this.#game.use((game) => game.advice());
    if (advice) this.#show({ kind: "move", advice });
    return route;
  }

  /** Goes back to just before the move that a hint has named. */
  rewind(): boolean {
    const kept = this.#knownMistake;
    return kept !== undefined && this.#change((game) => game.rewind(kept));
  }

  pick(place: number): void {
    this.picked = this.picked === place ? undefined : place;
  }

  /** Ties the picked digit to a target, or unties that target's digit. Returns the digit's place. */
  join(to: number): number | undefined {
    const from = this.picked ?? this.now.plan.find((thread) => thread.to === to)?.from;
    if (from === undefined) return undefined;
    this.#note((game) => game.toggleThread(from, to));
    this.picked = undefined;
    this.remark = undefined;
    return from;
  }

  seeRoute(): void {
    this.#note((game) => game.seeRoute());
  }

  openReview(): void {
    if (!this.isReviewOpen) this.seeRoute();
    this.isReviewOpen = true;
    this.reviewWin();
  }

  toggleSolution(): void {
    this.solution = this.solution ? undefined : this.#takeHelp();
    this.remark = undefined;
  }

  withdrawHint(): void {
    const isHint = ["lost", "thread", "square", "move"].includes(this.remark?.kind ?? "");
    if (isHint && !this.example) this.remark = undefined;
  }

  reviewWin(): void {
    if (this.isReviewOpen) this.review ??= this.#game.use((game) => game.review());
  }

  /** Goes back to just before the first mistake. The review named the better move, so this is a hint. */
  retryFromMistake(): boolean {
    const mistake = this.review?.mistake;
    const hasGoneBack = !!mistake && this.#change((game) => game.rewind(mistake.index));
    if (hasGoneBack) this.hint();
    return hasGoneBack;
  }

  #startTry(): void {
    this.#hasHadMove = false;
    this.#knownMistake = undefined;
    this.solution = undefined;
  }

  #show(hint: Hint): void {
    this.remark = hint;
    this.picked = undefined;
    this.#hasHadMove ||= hint.kind === "move";
    if (hint.kind === "lost") this.#knownMistake = hint.index;
  }

  #takeHelp(): Solution | null {
    return this.#note((game) => game.hint()) ?? null;
  }

  /** For an `action` that leaves the dials as they are. */
  #note<Result>(action: (game: LockGame) => Result): Result {
    const result = this.#game.use(action);
    this.now = this.#snapshot();
    return result;
  }

  /** `action` returns whether it changed the game. */
  #change(action: (game: LockGame) => boolean): boolean {
    if (!this.#game.use(action)) return false;
    this.now = this.#snapshot();
    this.#updateHelp();
    return true;
  }

  #snapshot(): Snapshot {
    return this.#game.use((game) => {
      [this.#history, this.#notes] = [game.history(), game.notes()];
      return game.snapshot();
    });
  }

  /** Brings the remark, the review and the solution up to date with the game. */
  #updateHelp(): void {
    const made = this.now.moves.length;
    this.review = undefined;
    this.picked = undefined;
    // An optimal win has nothing to learn from the picture, so it costs nothing.
    this.isReviewOpen = this.isWon && made === this.now.optimal;
    if (made <= (this.#knownMistake ?? -1)) this.#knownMistake = undefined;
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
