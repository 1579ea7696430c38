// The reader's program: what is in the editor, on top of their answers to earlier tasks.

import { listings } from "exercise:assets";
import type { Text } from "../../text/en/exercise.js";
import type { Call } from "./grader.js";
import { borrowedNames, joined } from "./joined.js";
import { PYTHON_PRELUDE } from "./leetcode.js";
import type { Part } from "./sandbox/protocol.js";
import { asScript, withoutScript } from "./script.js";
import type { Key, Store } from "./store.js";
import type { ExerciseLanguage, ExerciseTask } from "./types.js";

const CALLS: Record<ExerciseTask, Call> = {
  neighbours: "neighbours",
  search: "fewestMoves",
  route: "route",
  vault: "neighbours",
  leetcode: "openLock",
};

/** The task whose answer each one is run with. */
export const BUILDS_ON: Partial<Record<ExerciseTask, ExerciseTask>> = {
  search: "neighbours",
  route: "neighbours",
  vault: "route",
};

const DIALECTS = {
  // The first release had JavaScript alone, so its keys have no suffix.
  javascript: { extension: "js", keySuffix: "" },
  python: { extension: "py", keySuffix: ".py" },
};

export function functionName(call: Call, language: ExerciseLanguage): string {
  return language === "python" && call === "fewestMoves" ? "fewest_moves" : call;
}

/** One reader's answers in one language. */
export class Program {
  constructor(
    readonly language: ExerciseLanguage,
    readonly store: Store,
    private readonly words: Text,
  ) {}

  get fileName(): string {
    return `lock.${DIALECTS[this.language].extension}`;
  }

  key(kind: "draft" | "replaced" | "given" | "passed", task: ExerciseTask): Key {
    return `${kind}/${task}${DIALECTS[this.language].keySuffix}`;
  }

  nameOf(task: ExerciseTask): string {
    return functionName(CALLS[task], this.language);
  }

  /** A file of ./listings, with each `@name` replaced by that comment's words. */
  listing(name: string): string {
    const comments: Record<string, string> = this.words.comments;
    const source = listings[`${name}.${DIALECTS[this.language].extension}`] ?? "";
    return source.replace(/@(\w+)/g, (whole, comment) => comments[comment] ?? whole);
  }

  hasPassed(task: ExerciseTask): boolean {
    return this.store.recall(this.key("passed", task)) !== null;
  }

  isRevealed(task: ExerciseTask): boolean {
    return this.store.recall(`revealed/${task}`) === "true";
  }

  noteRevealed(task: ExerciseTask): void {
    this.store.keep(`revealed/${task}`, "true");
  }

  notePassed(task: ExerciseTask, source: string): void {
    // The first release kept no record of revealing, so an answer that it stored stays unknown.
    const isFirst = !this.hasPassed(task) && this.store.recall(`revealed/${task}`) === null;
    if (isFirst) this.store.keep(`revealed/${task}`, "false");
    this.store.keep(this.key("passed", task), source);
  }

  /** The reader's last correct answer. */
  #answerTo(task: ExerciseTask): string | null {
    return this.store.recall(this.key("passed", task));
  }

  partFor(task: ExerciseTask, source: string): Part {
    const prelude = task === "leetcode" && this.language === "python" ? PYTHON_PRELUDE : "";
    return { defines: CALLS[task], source, isInEditor: true, prelude };
  }

  /** The answers to the task that this one builds on, if there is such a task. */
  earlierParts(task: ExerciseTask): { own: Part | undefined; lessons: Part } | undefined {
    const earlier = BUILDS_ON[task];
    if (!earlier) return undefined;
    const part = (source: string) => ({ defines: CALLS[earlier], source, isInEditor: false });
    const own = this.#answerTo(earlier);
    return { own: own === null ? undefined : part(own), lessons: part(this.listing(earlier)) };
  }

  #misfitKey(task: ExerciseTask): Key {
    return `setting/lessons-neighbours/${task}${DIALECTS[this.language].keySuffix}`;
  }

  /** A download must hold the `neighbours` with which the task passed. */
  noteEarlierAnswerFits(task: ExerciseTask, fits: boolean): void {
    this.store.keep(this.#misfitKey(task), fits ? null : "true");
  }

  /** Who wrote the reader's answer, as far as this browser knows. */
  #credit(task: ExerciseTask): string {
    const { credits } = this.words.script;
    if (this.isRevealed(task)) return credits.revealed;
    const isUnknown = this.hasPassed(task) && this.store.recall(`revealed/${task}`) === null;
    return isUnknown ? credits.unknown : credits.own;
  }

  /** The `neighbours` for a search's download, and its credit. */
  #neighboursFor(task: ExerciseTask, offersAnswer: boolean) {
    const { credits } = this.words.script;
    const own = this.store.recall(this.#misfitKey(task)) ? null : this.#answerTo("neighbours");
    if (own !== null) return { source: withoutScript(own), credit: this.#credit("neighbours") };
    if (offersAnswer) return { source: this.listing("neighbours"), credit: credits.lessons };
    return { source: undefined, credit: credits.missing };
  }

  /** `text` as a script that answers the cases of its input, with a comment on who wrote what. */
  asFile(task: ExerciseTask, text: string, { offersAnswer }: { offersAnswer: boolean }): string {
    const { language } = this;
    const words = this.words.script;
    const credits = [`${this.nameOf(task)}: ${this.#credit(task)}`];
    let source = withoutScript(text);
    if (BUILDS_ON[task] === "neighbours" && borrowedNames(language, source).length > 0) {
      const neighbours = this.#neighboursFor(task, offersAnswer);
      credits.push(`neighbours: ${neighbours.credit}`);
      if (neighbours.source) source = joined(language, neighbours.source, source);
    }
    return asScript(language, task, { credits, source }, words);
  }
}
