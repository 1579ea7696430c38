// An exercise's draft: its editor, its place in the store, and the buttons around it.

import { h, set, write } from "../shared/dom.js";
import { repeatable } from "../shared/second-press.js";
import type { Context } from "./context.js";
import { Editor, MOST_CHARACTERS } from "./editor.js";
import { action } from "./sentences.js";
import type { Key } from "./store.js";

/** The symbols that are hardest to reach on a phone's keyboard. */
const SYMBOLS = { javascript: "()[]{};=<>+-", python: "()[]:_=<+-" };

/** The editor's text; the reader's own that was last replaced; and what a script last set. */
type Kind = "draft" | "replaced" | "given";

export interface DraftOptions {
  /** More buttons for the top bar. */
  actions: HTMLElement[];
  onSubmit(): void;
  onEdit(): void;
  /** The whole text was replaced, so whatever was said of it no longer holds. */
  onReplace(): void;
}

export class Draft {
  readonly node: HTMLElement;
  readonly editor: Editor;
  readonly checkButton: HTMLElement;
  readonly #reset: HTMLElement;
  readonly #restore: HTMLElement;
  readonly #warning = h("p", { class: "warning", role: "alert" });
  readonly #starter: string;
  /** Text from the store is not written back, or it could overtake what another tab has typed since. */
  #isFollowing = false;

  constructor(
    private readonly context: Context,
    private readonly options: DraftOptions,
  ) {
    const { task, program, words } = context;
    const { actions, onSubmit } = options;
    this.#starter = program.listing(`${task}_starter`);
    const box = h("div", { class: "editor", part: "editor", translate: "no" });
    this.editor = new Editor(box, {
      language: program.language,
      text: this.#stored(),
      label: words.editor(program.nameOf(task)),
      onEdit: () => this.#onEdit(),
      onTooLong: () => write(this.#warning, words.tooLong(MOST_CHARACTERS)),
      onSubmit,
    });
    this.#reset = action(words.reset, () => this.#replaceByButton(null));
    this.#restore = action(words.restore, () => this.#replaceByButton(this.#recall("replaced")));
    this.checkButton = action(words.check, onSubmit, "check");
    const name = h("span", { class: "name", translate: "no" }, words.languages[program.language]);
    this.node = h(
      "div",
      "draft code-block",
      h("div", "bar", name, this.#restore, this.#reset, ...actions),
      box,
      h("div", { class: "symbols", translate: "no" }, ...this.#symbols()),
      this.#warning,
      h("div", "bar", h("span", "keys", words.keys), this.checkButton),
    );
    this.#drawButtons();
  }

  #key(kind: Kind): Key {
    return this.context.program.key(kind, this.context.task);
  }

  #recall(kind: Kind): string | null {
    return this.context.program.store.recall(this.#key(kind));
  }

  #keep(kind: Kind, text: string | null): void {
    const { program, words } = this.context;
    program.store.keep(this.#key(kind), text);
    write(this.#warning, program.store.isBehind ? words.unsaved : "");
  }

  #stored(): string {
    return this.#recall("draft") ?? this.#starter;
  }

  #symbols(): HTMLElement[] {
    const { program, words } = this.context;
    const buttons = [...SYMBOLS[program.language]].map((symbol) =>
      action(symbol, () => this.editor.type(symbol)),
    );
    if (program.language === "python") {
      const indent = (sign: string, command: "more" | "less") =>
        set(
          action(sign, () => this.editor.indent(command)),
          { "aria-label": words.indent[command] },
        );
      buttons.push(indent("⇤", "less"), indent("⇥", "more"));
    }
    for (const button of buttons) {
      // Focus stays in the editor, so that a phone's keyboard stays up.
      set(repeatable(button), { tabindex: -1 }).addEventListener("mousedown", (event) =>
        event.preventDefault(),
      );
    }
    return buttons;
  }

  #onEdit(): void {
    const { text } = this.editor;
    // An untouched starter is not stored, so that it follows the page's language.
    if (!this.#isFollowing) this.#keep("draft", text === this.#starter ? null : text);
    this.#drawButtons();
    this.options.onEdit();
  }

  #drawButtons(): void {
    const { text } = this.editor;
    this.#reset.hidden = text === this.#starter;
    this.#restore.hidden = (this.#recall("replaced") ?? text) === text;
  }

  #replaceByButton(text: string | null): void {
    this.replaceWith(text);
    if (this.#reset.hidden) this.#restore.focus();
    if (this.#restore.hidden) this.#reset.focus();
  }

  /** `null` is the starter. If the reader had typed anything, that can be brought back. */
  replaceWith(replacement: string | null): void {
    const { task, program } = this.context;
    const text = replacement ?? this.#starter;
    const old = this.editor.text;
    if (text === old) return;
    const untyped = [this.#starter, program.listing(task), this.#recall("given")];
    if (!untyped.includes(old) && old.trim()) this.#keep("replaced", old);
    else if (text === this.#recall("replaced")) this.#keep("replaced", null);
    this.editor.text = text;
    this.options.onReplace();
  }

  /**
   * Takes text from the page's script. A page that gives the same text each time that it loads
   * means it as a starter, so the reader's draft stays.
   */
  give(code: string | null, isAtLoad: boolean): void {
    const text = code?.replace(/\r\n?/g, "\n") ?? null;
    const isRepeated = text === this.#recall("given") && this.#recall("draft") !== null;
    if (text === this.editor.text || (isAtLoad && isRepeated)) return;
    this.replaceWith(text);
    if (text === null || text === this.editor.text) this.#keep("given", text);
  }

  /** Keeps the text in step with other exercises and tabs that share it, until `signal` aborts. */
  follow(signal: AbortSignal): void {
    const catchUp = () => {
      this.#isFollowing = true;
      this.editor.text = this.#stored();
      this.#isFollowing = false;
    };
    this.context.program.store.follow(this.#key("draft"), catchUp, { signal });
    catchUp();
  }
}
