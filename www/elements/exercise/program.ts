// The reader's program: what is in the editor, on top of their answers to earlier tasks.

import { listings } from "exercise:assets";
import type { Text } from "../../text/en/exercise.js";
import type { Call } from "./grader.js";
import { joined } from "./joined.js";
import type { Part } from "./sandbox/protocol.js";
import type { Key, Store } from "./store.js";
import type { ExerciseLanguage, ExerciseTask } from "./types.js";

const CALLS: Record<ExerciseTask, Call> = {
  neighbours: "neighbours",
  search: "fewestMoves",
  route: "route",
  vault: "neighbours",
};

/** The task whose answer each one is run with. */
export const BUILDS_ON: Partial<Record<ExerciseTask, ExerciseTask>> = {
  search: "neighbours",
  route: "neighbours",
  vault: "route",
};

const DIALECTS = {
  // The first release had JavaScript alone, so its keys have no suffix.
  javascript: { extension: "js", keySuffix: "", comment: "//" },
  python: { extension: "py", keySuffix: ".py", comment: "#" },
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

  key(kind: "draft" | "passed", task: ExerciseTask): Key {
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

  /** The reader's last correct answer, or until there is one, the lesson's. */
  #answerTo(task: ExerciseTask): string {
    return this.store.recall(this.key("passed", task)) ?? this.listing(task);
  }

  partsFor(task: ExerciseTask, source: string): Part[] {
    const own = { defines: CALLS[task], source, isInEditor: true };
    const base = BUILDS_ON[task];
    if (!base) return [own];
    return [{ defines: CALLS[base], source: this.#answerTo(base), isInEditor: false }, own];
  }

  #credit(task: ExerciseTask): string {
    const { credits } = this.words;
    if (!this.hasPassed(task)) return credits.lessons;
    const revealed = this.store.recall(`revealed/${task}`);
    if (revealed === null) return credits.unknown;
    return revealed === "true" ? credits.revealed : credits.own;
  }

  /** A file that reads the judge's format, with a comment that says who wrote which part. */
  asFile(): string {
    const tasks: ExerciseTask[] = ["neighbours", "search"];
    if (this.hasPassed("route")) tasks.push("route");
    const { title, rest } = this.words.credits;
    const credits = tasks.map((task) => `  ${this.nameOf(task)}: ${this.#credit(task)}`);
    const { comment } = DIALECTS[this.language];
    const header = [title, ...credits, `  ${rest}`].map((line) => `${comment} ${line}\n`).join("");
    const sections = tasks.map((task) => ({
      name: this.nameOf(task),
      source: this.#answerTo(task),
    }));
    const answers = joined(this.language, sections);
    return header + this.listing("main").replace(`${comment} ANSWERS\n`, () => answers);
  }
}
