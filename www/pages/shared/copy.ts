import texts from "texts:site";
import { write } from "../../elements/shared/dom.js";
import { pageLanguage } from "./helpers.js";

/** Returns whether it could: without HTTPS or permission there is no clipboard. */
export async function toClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Copies a box's text, or failing that leaves it selected, and says which in `status`. */
export async function copy(box: HTMLTextAreaElement, status: HTMLElement): Promise<void> {
  const isCopied = await toClipboard(box.value);
  if (!isCopied) {
    box.focus();
    box.select();
  }
  write(status, texts[pageLanguage()][isCopied ? "copied" : "selected"]);
}
