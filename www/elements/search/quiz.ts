// A reader's picks of the next code. The record knows the answer; this keeps count, and finds the reason.

import type { Run } from "./run.js";
import type { Scene } from "./scene.js";
import type { QuizScore } from "./types.js";

/** The quiz that asks before every step, and waits for the right answer. */
export class OpenQuiz {
  /** Whether each question was answered rightly the first time. */
  readonly #firstAnswers = new Map<string, boolean>();

  constructor(public farthest: number) {}

  get score(): QuizScore {
    const results = [...this.#firstAnswers.values()];
    return { asked: results.length, right: results.filter(Boolean).length };
  }

  answer(run: Run, step: number, code: string): void {
    const question = `${run.algorithm} ${step}`;
    if (this.#firstAnswers.has(question)) return;
    this.#firstAnswers.set(question, code === run.current(step + 1));
  }
}

/** A search that has finished has nothing left to ask. */
export function isAnswered(run: Run, step: number, picks: Scene["picks"]): boolean {
  return step >= run.outline.steps || picks.get(run) === run.current(step + 1);
}

export function whyNot(code: string, run: Run, { text, step, deadEnds }: Scene): string {
  const { why } = text;
  const picked = run.spot(code, step);
  const next = run.spot(run.current(step + 1) ?? "", step);
  if (deadEnds.includes(code)) return why.dead(code);
  if (!picked || !next) return why.unseen(code);
  if (!picked.isWaiting) return why.taken(code);
  if (picked.side !== next.side) return why.side(code);
  if (picked.estimate === null) return why[run.algorithm === "dfs" ? "stack" : "queue"](code);
  if (run.algorithm === "greedy") {
    return picked.estimate === next.estimate ? why.tie(code) : why.estimate(code, picked.estimate);
  }
  const sum = picked.depth + picked.estimate;
  if (sum !== next.depth + (next.estimate ?? 0)) return why.sum(code, sum);
  return picked.depth === next.depth ? why.tie(code) : why.shallow(code);
}
