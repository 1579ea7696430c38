import { write } from "../dom.js";
import { words } from "./text.js";

/** Copies a box's text. Without HTTPS or permission there is no clipboard, so it is left selected. */
export async function copy(box: HTMLTextAreaElement, status: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(box.value);
    write(status, words().copied);
  } catch {
    box.focus();
    box.select();
    write(status, words().selected);
  }
}
