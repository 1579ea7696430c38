// An exercise's draft: its editor, its place in the store, and the buttons around it.

import { h, set, write } from "../shared/dom.js";
import { repeatable } from "../shared/second-press.js";
import type { Context } from "./context.js";
import { Editor, MOST_CHARACTERS } from "./editor.js";
import { action } from "./sentences.js";

/** The symbols that are hardest to reach on a phone's keyboard. */
const SYMBOLS = { javascript: "()[]{};=<>+-", python: "()[]:_=<+-" };

export interface DraftOptions {
  /** More buttons for the top bar. */
  actions: HTMLElement[];
  onSubmit(): void;
  /** The whole text was replaced, so whatever was said of it no longer holds. */
  onReplace(): void;
}

export class Draft {
  readonly node: HTMLElement;
  readonly editor: Editor;
  readonly checkButton: HTMLElement;
  readonly #reset = action("", () => this.replaceWith(this.#replaced ?? null));
  readonly #warning = h("p", { class: "warning", role: "alert" });
  readonly #starter: string;
  /** What Start over or the answer has just replaced. */
  #replaced: string | undefined;
  /** Another tab's text is not written back, or it could overtake what that tab has typed since. */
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
    this.checkButton = action(words.check, onSubmit, "check");
    const name = h("span", { class: "name", translate: "no" }, words.languages[program.language]);
    this.node = h(
      "div",
      "draft code-block",
      h("div", "bar", name, this.#reset, ...actions),
      box,
      h("div", { class: "symbols", translate: "no" }, ...this.#symbols()),
      this.#warning,
      h("div", "bar", h("span", "keys", words.keys), this.checkButton),
    );
    this.#drawReset();
  }

  get #key() {
    return this.context.program.key("draft", this.context.task);
  }

  #stored(): string {
    return this.context.program.store.recall(this.#key) ?? this.#starter;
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
    const { program, words } = this.context;
    // An untouched starter is not stored, so that it follows the page's language.
    const text = this.editor.text === this.#starter ? null : this.editor.text;
    const isKept = this.#isFollowing || program.store.keep(this.#key, text);
    write(this.#warning, isKept ? "" : words.unsaved);
    this.#replaced = undefined;
    this.#drawReset();
  }

  #drawReset(): void {
    const { reset, restore } = this.context.words;
    write(this.#reset, this.#replaced === undefined ? reset : restore);
    this.#reset.hidden = this.#replaced === undefined && this.editor.text === this.#starter;
  }

  /** `null` is the starter. The reader's own text can be brought back until the next edit. */
  replaceWith(given: string | null): void {
    const [text, own] = [given ?? this.#starter, this.#replaced ?? this.editor.text];
    if (text === this.editor.text) return;
    this.editor.text = text;
    this.#replaced = own === text || own === this.#starter ? undefined : own;
    this.#drawReset();
    this.options.onReplace();
  }

  /** Keeps the text in step with other tabs, until `signal` aborts. */
  follow(signal: AbortSignal): void {
    const catchUp = () => {
      this.#isFollowing = true;
      this.editor.text = this.#stored();
      this.#isFollowing = false;
    };
    this.context.program.store.follow(this.#key, catchUp, { signal });
  }
}
