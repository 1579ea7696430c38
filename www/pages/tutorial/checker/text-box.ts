// A text box that can hold a whole file. Laying out a long text takes a browser seconds, so past a
// few pages the box keeps the text aside, and shows only how it begins.

import { byId, readText, whenFileChosen } from "../../shared/helpers.js";
import { text } from "../text.js";

/** In a file's bytes, or in pasted characters. */
const LIMIT = 4_000_000;
const MOST_SHOWN = 10_000;

export function preview(content: string): string {
  return content.length > MOST_SHOWN
    ? `${content.slice(0, content.lastIndexOf("\n", 1000) + 1 || 1000)}…`
    : content;
}

export class TextBox {
  readonly #box: HTMLTextAreaElement;
  readonly #clear: HTMLElement;
  readonly #onChange: () => void;
  readonly #onRefusal: (reason: string) => void;
  #content = "";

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
    return this.#content;
  }

  set text(content: string) {
    this.#content = content;
    const shown = preview(content);
    if (this.#box.value !== shown) this.#box.value = shown;
    this.#box.readOnly = shown !== content;
    this.#clear.hidden = shown === content;
    this.#onChange();
  }

  #offer(content: string): void {
    if (content.length > LIMIT) this.#onRefusal(text.tooLarge);
    else if (content.includes("\0")) this.#onRefusal(text.badEncoding);
    else this.text = content;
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
    if (file.size > LIMIT) return this.#onRefusal(text.tooLarge);
    const content = await readText(file).catch(() => this.#onRefusal(text.unreadable));
    if (content?.trim() === "") return this.#onRefusal(text.emptyFile);
    if (content !== undefined) this.#offer(content);
  }
}
