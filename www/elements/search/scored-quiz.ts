// A quiz of so many questions. Rust sets them; this keeps the reader's place and score.

import type { Question } from "./run.js";
import type { QuizScore } from "./types.js";

export class ScoredQuiz {
  #index = 0;
  #results: boolean[] = [];
  /** The choices that the reader has made for this question. */
  readonly picked = new Set<string>();

  /** `from` is the step on show if there is nothing to ask. */
  constructor(
    readonly questions: Question[],
    private readonly from: number,
  ) {}

  get question(): Question | undefined {
    return this.questions[this.#index];
  }

  /** Counted from 1. */
  get number(): number {
    return this.#index + 1;
  }

  /** Whether this question was answered rightly; `undefined` until it is answered. */
  get result(): boolean | undefined {
    return this.#results[this.#index];
  }

  get isOver(): boolean {
    return this.#results.length === this.questions.length;
  }

  get score(): QuizScore {
    return { asked: this.#results.length, right: this.#results.filter(Boolean).length };
  }

  /** Once the reader has said which codes join, the search shows them joining. */
  get step(): number {
    const { kind, step = this.from } = this.question ?? {};
    return step + Number(kind === "join" && this.result !== undefined);
  }

  /** Returns whether that answered the question. */
  pick(code: string): boolean {
    if (this.result !== undefined) return false;
    if (!this.picked.delete(code)) this.picked.add(code);
    return this.question?.kind === "next" && this.#mark();
  }

  /** Checks the ticks, goes to the next question, or begins again. Returns whether it checked. */
  proceed(): boolean {
    if (this.result === undefined) return this.question?.kind === "join" && this.#mark();
    if (this.isOver) [this.#index, this.#results] = [0, []];
    else this.#index++;
    this.picked.clear();
    return false;
  }

  #mark(): true {
    const choices = this.question?.choices ?? [];
    this.#results.push(choices.every(({ code, isRight }) => this.picked.has(code) === isRight));
    return true;
  }
}
