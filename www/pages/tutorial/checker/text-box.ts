// A text box that can hold a whole file. Laying out a long text takes a browser seconds, so past a
// few pages the box keeps the text aside, and shows only how it begins.

import { byId, readText, whenFileChosen } from "../../shared/helpers.js";
import { words } from "../text.js";

/** In a file's bytes, or in pasted characters. */
const LIMIT = 4_000_000;
const MOST_SHOWN = 10_000;

export function preview(text: string): string {
  return text.length > MOST_SHOWN
    ? `${text.slice(0, text.lastIndexOf("\n", 1000) + 1 || 1000)}…`
    : text;
}

export class TextBox {
  readonly #box: HTMLTextAreaElement;
  readonly #clear: HTMLElement;
  readonly #onChange: () => void;
  readonly #onRefusal: (reason: string) => void;
  #text = "";

  constructor(id: string, onChange: () => void, onRefusal: (reason: string) => void) {
    [this.#box, this.#clear] = [byId<HTMLTextAreaElement>(id), byId(`clear-${id}`)];
    [this.#onChange, this.#onRefusal] = [onChange, onRefusal];
    this.#box.addEventListener("beforeinput", (event) => this.#intercept(event));
    this.#box.addEventListener("input", () => this.#offer(this.#box.value));
    this.#clear.addEventListener("click", () => {
      this.#offer("");
      this.#box.focus();
    });
    whenFileChosen(byId(`open-${id}`), byId(`${id}-file`), (file) => this.#open(file));
  }

  get text(): string {
    return this.#text;
  }

  set text(text: string) {
    this.#text = text;
    const shown = preview(text);
    if (this.#box.value !== shown) this.#box.value = shown;
    this.#box.readOnly = shown !== text;
    this.#clear.hidden = shown === text;
    this.#onChange();
  }

  #offer(text: string): void {
    if (text.length > LIMIT) this.#onRefusal(words.tooLarge);
    else if (text.includes("\0")) this.#onRefusal(words.badEncoding);
    else this.text = text;
  }

  /** Takes a long paste or drop before the browser lays it out. */
  #intercept(event: InputEvent): void {
    const added = event.data ?? event.dataTransfer?.getData("text/plain") ?? "";
    if (added.length <= MOST_SHOWN) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.#box;
    this.#offer(value.slice(0, selectionStart) + added + value.slice(selectionEnd));
  }

  async #open(file: File): Promise<void> {
    if (file.size > LIMIT) return this.#onRefusal(words.tooLarge);
    const text = await readText(file).catch(() => this.#onRefusal(words.unreadable));
    if (text?.trim() === "") return this.#onRefusal(words.emptyFile);
    if (text !== undefined) this.#offer(text);
  }
}
