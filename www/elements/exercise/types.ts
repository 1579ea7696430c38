// The public types of <open-the-lock-exercise>.

export type ExerciseTask = "neighbours" | "search" | "route" | "vault" | "leetcode";
export type ExerciseLanguage = "javascript" | "python";

/** How a check went. It was worked out in the reader's own browser, so it is no proof. */
export interface ExerciseResult {
  task: ExerciseTask;
  language: ExerciseLanguage;
  /** The text that was checked. */
  code: string;
  passed: boolean;
  /** A stable name such as `"stack"`, or `null` where none is certain. */
  mistake: string | null;
  /** Whether the reader has been shown this task's answer, in either language. */
  revealed: boolean;
}

export interface ExerciseEventMap {
  "lock-checked": CustomEvent<ExerciseResult>;
}

/** Each property but `code` and `ready` reflects its attribute; `null` removes it. */
export interface ExerciseProperties {
  get task(): string | null;
  set task(value: ExerciseTask | null | undefined);
  get language(): string | null;
  set language(value: ExerciseLanguage | null | undefined);
  /** Whether the finished answer is on offer. */
  get answer(): boolean;
  set answer(value: boolean | "on" | "off" | null | undefined);
  /** The name under which drafts are kept; by default the page's path. `"off"` stores nothing. */
  get save(): string | null;
  set save(value: string | null | undefined);
  /** The folder of Pyodide's files; by default `python/` beside the script. */
  get pythonUrl(): string | null;
  set pythonUrl(value: string | null | undefined);
  get theme(): string | null;
  set theme(value: "light" | "dark" | "auto" | null | undefined);
  /** The editor's text. Setting it runs nothing, and `null` brings back the starter. */
  get code(): string;
  set code(value: string | null | undefined);
  /** Resolves once the element shows its task, or an error. */
  readonly ready: Promise<void>;
  /** As the button. It rejects with a `LockError` if the check could not be run, or finish. */
  check(): Promise<ExerciseResult>;
}
