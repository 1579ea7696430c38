// One task in one language: the reader writes, presses Check, and is told how it went.

import { isLockError } from "../../engine/errors.js";
import type { LockError } from "../../engine/types.js";
import { h, set, write } from "../shared/dom.js";
import { runCheck } from "./checking.js";
import type { Context } from "./context.js";
import { downloadButton } from "./download-button.js";
import { Draft } from "./draft.js";
import { evidenceFor } from "./evidence.js";
import { highlighted } from "./highlighted.js";
import { noVerdict } from "./no-verdict.js";
import type { Interpreter } from "./python/interpreter.js";
import { action, sentence } from "./sentences.js";
import { type Day, mistakeIn, type Outcome } from "./trial.js";
import type { ExerciseResult } from "./types.js";
import { verdictFor } from "./verdict.js";

export interface WorkspaceOptions {
  offersAnswer: boolean;
  /** There is one if the language is Python. */
  interpreter: Interpreter | undefined;
  onChecked(result: ExerciseResult): void;
  /** A check could not be run, or could not finish. */
  onError(error: LockError): void;
}

export class Workspace {
  readonly node: HTMLElement;
  readonly draft: Draft;
  readonly #verdict = h("div", { class: "verdict", role: "status" });
  readonly #evidence = h("div", "evidence");
  readonly #bar = h("progress");
  readonly #barLabel = h("span");
  readonly #loading = h("label", { class: "loading", hidden: "" }, this.#barLabel, this.#bar);
  readonly #report: HTMLElement;
  readonly #answer = h("div", { class: "answer code-block", hidden: "" });
  readonly #reveal: HTMLElement;
  /** Only the latest check is drawn, and none once its text has been replaced. */
  #latestCheck = 0;
  /** A failure stays on show while the reader mends it, but a pass is true of one text alone. */
  #isShowingPass = false;
  /** There is one while the workspace is mounted. Aborting it removes the listeners. */
  #listening: AbortController | undefined;

  constructor(
    private readonly context: Context,
    private readonly options: WorkspaceOptions,
  ) {
    const { task, program, words } = context;
    this.#reveal = action(words.reveal, () => this.#showAnswer(!!this.#answer.hidden));
    const download = downloadButton(words, program.fileName, () =>
      program.asFile(task, this.draft.editor.text, options),
    );
    this.draft = new Draft(context, {
      actions: options.offersAnswer ? [this.#reveal] : [],
      onSubmit: () => this.#checkForReader(),
      onEdit: () => this.#isShowingPass && this.#clear(words.waiting),
      onReplace: () => this.#clear(words.waiting),
    });
    this.#report = h(
      "div",
      { class: "report", part: "report", tabindex: 0, role: "group", "aria-label": words.result },
      this.#verdict,
      this.#loading,
      this.#evidence,
    );
    const side = h("div", "side", this.#answer, this.#report, download);
    this.node = h("div", "exercise", this.draft.node, side);
    this.#clear(words.waiting);
    this.#showAnswer(false);
    this.draft.node.addEventListener("input", () => this.warmUp(), { once: true });
  }

  /** Starts the editor, and follows other tabs and Python's loading. */
  mount(): void {
    if (this.#listening) return;
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    this.draft.editor.mount();
    this.draft.follow(signal);
    this.options.interpreter?.addEventListener("progress", () => this.#drawLoading(), { signal });
    this.#drawLoading();
  }

  /** Removes every listener outside the workspace, so that nothing keeps it in memory. */
  unmount(): void {
    this.#listening?.abort();
    this.#listening = undefined;
    this.draft.editor.unmount();
  }

  /** Starts Python, if that is the language. A failure is left for the first check to name. */
  warmUp(): void {
    this.options.interpreter?.use(async () => {}).catch(() => {});
  }

  async check(day: Day = "yesterday"): Promise<ExerciseResult> {
    const { task, program, words } = this.context;
    const { language } = program;
    const code = this.draft.editor.text;
    this.#showAnswer(false);
    this.#clear(words.running);
    const number = this.#latestCheck;
    const { interpreter } = this.options;
    const outcome = await runCheck({ task, program, code, interpreter, day }).catch(
      (error: unknown) => {
        if (!isLockError(error)) throw error;
        if (number === this.#latestCheck)
          this.#verdict.replaceChildren(...noVerdict(error, this.context.lang));
        this.options.onError(error);
        throw error;
      },
    );

    const { passed } = outcome;
    if (passed) program.notePassed(task, code);
    if (number === this.#latestCheck) {
      if (passed && code !== this.draft.editor.text) this.#clear(words.waiting);
      else this.#drawOutcome(outcome, code);
      this.#isShowingPass = passed;
    }
    const revealed = program.isRevealed(task);
    const result = { task, language, code, passed, mistake: mistakeIn(outcome), revealed };
    this.options.onChecked(result);
    return result;
  }

  /** A script's check moves nothing on the page. The reader's own brings its verdict into view. */
  async #checkForReader(day?: Day): Promise<void> {
    const checked = this.check(day);
    if (this.options.interpreter) this.#verdict.scrollIntoView({ block: "nearest" });
    await checked.catch((error: unknown) => {
      if (!isLockError(error)) throw error;
    });
    if (this.node.matches(":focus-within, :hover"))
      this.#verdict.scrollIntoView({ block: "nearest" });
  }

  #clear(message: string): void {
    this.#latestCheck += 1;
    this.#isShowingPass = false;
    this.#verdict.replaceChildren(sentence(message, "waiting"));
    this.#evidence.replaceChildren();
  }

  #drawOutcome(outcome: Outcome, code: string): void {
    const { context, draft } = this;
    this.#verdict.replaceChildren(
      ...verdictFor(context, outcome, (line) => draft.editor.goTo(line)),
    );
    this.#evidence.replaceChildren(...evidenceFor(context.words, outcome));
    if (outcome.day === "yesterday") {
      const spoil = action(context.words.spoil, () => this.#checkForReader("today"));
      this.#evidence.querySelector(".row")?.append(spoil);
    }
    const { line, column } = outcome.reply.fault ?? {};
    if (line && draft.editor.text === code) draft.editor.blame(line, column);
    this.#report.scrollTo(0, 0);
  }

  #drawLoading(): void {
    const share = this.options.interpreter?.progress;
    const { fetching, starting } = this.context.words.python;
    this.#loading.hidden = share === undefined;
    write(this.#barLabel, share === 1 ? starting : fetching);
    set(this.#bar, { value: share !== 1 && share });
  }

  /** The answer takes the report's place, beside the reader's own code. */
  #showAnswer(isShown: boolean): void {
    const { task, program, words } = this.context;
    this.#answer.hidden = !isShown;
    this.#report.hidden = isShown;
    set(this.#reveal, { "aria-expanded": `${isShown}` });
    if (!isShown) return;
    program.noteRevealed(task);
    const source = program.listing(task);
    const use = action(words.useAnswer, () => {
      this.draft.replaceWith(source);
      this.#showAnswer(false);
      this.draft.checkButton.focus();
    });
    this.#answer.replaceChildren(h("div", "bar", use), highlighted(source, program.language));
    this.#answer.scrollIntoView({ block: "nearest" });
  }
}
