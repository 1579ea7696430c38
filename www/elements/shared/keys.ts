// Which keys an element keeps from the page around it.

import { isShortcut } from "./dom.js";

/** The keys that buttons, sliders and lists act on by themselves. */
const CONTROL_KEYS = /^(Arrow|Home|End|Enter| $)/;

/** Escape moves the focus to `exit`, from where every key reaches the page. */
export function shareKeys(event: KeyboardEvent, exit: HTMLElement): void {
  const target = event.target as HTMLElement;
  if (isShortcut(event)) return;
  if (event.key === "Escape") {
    if (!event.defaultPrevented) exit.focus({ preventScroll: true });
    event.stopPropagation();
  } else if (CONTROL_KEYS.test(event.key)) {
    event.stopPropagation();
  } else if (event.key.startsWith("Page") && target.matches("input, select")) {
    // These are a presenter's clicker: they belong to the deck, and must not move a slider as well.
    event.preventDefault();
  }
}
