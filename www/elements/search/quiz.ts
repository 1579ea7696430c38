// The reader's progress through a quiz. Rust sets the questions, and gives each choice its reason.

import type { Choice, Question, Search } from "./search.js";
import type { QuizScore } from "./types.js";

export class Quiz {
  readonly #questions: Question[] = [];
  #index = 0;
  #results: boolean[] = [];
  /** The choices that the reader has made for this question. */
  readonly picked = new Set<string>();

  /** It asks from the step `from` on. With an infinite `limit`, it goes on until the search ends. */
  constructor(
    private readonly search: Search,
    private readonly from: number,
    readonly limit: number,
  ) {
    this.#fetchUpTo(this.#isOpenEnded ? 1 : limit);
  }

  get #isOpenEnded(): boolean {
    return this.limit === Number.POSITIVE_INFINITY;
  }

  get question(): Question | undefined {
    return this.#questions[this.#index];
  }

  /** Counted from 1. */
  get number(): number {
    return this.#index + 1;
  }

  /** An open-ended quiz does not know how many questions it will have. */
  get total(): number | undefined {
    return this.#isOpenEnded ? undefined : this.#questions.length;
  }

  get isAnswered(): boolean {
    return this.#index < this.#results.length;
  }

  get isOver(): boolean {
    return this.#results.length === this.#questions.length;
  }

  get score(): QuizScore {
    return { asked: this.#results.length, right: this.#results.filter(Boolean).length };
  }

  /** The choice that best shows why the answer is wrong: a wrong pick, or else a right one left out. */
  get mistake(): Choice | undefined {
    const choices = this.question?.choices ?? [];
    const mistakes = choices.filter(({ code, isRight }) => this.picked.has(code) !== isRight);
    return mistakes.find(({ isRight }) => !isRight) ?? mistakes[0];
  }

  /** The step to show. Once the reader has said which codes join, the search shows them joining. */
  get step(): number {
    if (!this.question) return this.from;
    if (this.isOver && this.#isOpenEnded) return this.search.outline.steps;
    return this.question.step + Number(this.question.kind === "join" && this.isAnswered);
  }

  pick(code: string): void {
    if (this.isAnswered) return;
    if (!this.picked.delete(code)) this.picked.add(code);
    if (this.question?.kind === "next") this.#mark();
  }

  /** Checks the ticks, goes to the next question, or begins again. */
  proceed(): void {
    if (!this.isAnswered) {
      if (this.question?.kind === "join") this.#mark();
      return;
    }
    if (this.isOver) this.#results = [];
    this.#index = this.#results.length;
    this.picked.clear();
  }

  /** It looks one question ahead, to know whether this was the last. */
  #mark(): void {
    this.#fetchUpTo(Math.min(this.number + 1, this.limit));
    this.#results.push(!this.mistake);
  }

  #fetchUpTo(count: number): void {
    while (this.#questions.length < count) {
      const question = this.search.question(this.from, this.#questions.length);
      if (!question) return;
      this.#questions.push(question);
    }
  }
}
