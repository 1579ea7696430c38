// The keys that the page adds to the lock's own.

import type { OpenTheLockElement } from "../../element.js";
import { isShortcut } from "../../elements/shared/dom.js";

/** Calls `onEnter` for Enter on an open padlock, unless Enter also made the winning move. */
export function onEnterAfterWin(lock: OpenTheLockElement, onEnter: () => void): void {
  let wasEnterInPlay = false;
  lock.addEventListener("pointerdown", () => {
    wasEnterInPlay = false;
  });
  // Captured, because the lock keeps Enter from bubbling.
  const onKey = (event: KeyboardEvent) => {
    const isSolved = !!lock.state?.solved;
    if (event.key !== "Enter" || !isSolved) {
      wasEnterInPlay = event.key === "Enter";
      return;
    }
    const isOnPadlock = (event.composedPath()[0] as Element).closest("[part~=body]");
    if (!isOnPadlock || wasEnterInPlay || event.repeat) return;
    event.preventDefault();
    onEnter();
  };
  lock.addEventListener("keydown", onKey, { capture: true });
}

/** Escape gives a lock's keys back to its page, but this page has no other use for them. */
export function keepFocusOnEscape(lock: OpenTheLockElement): void {
  const onKey = (event: KeyboardEvent) => event.key === "Escape" && event.preventDefault();
  lock.addEventListener("keydown", onKey, { capture: true });
}

/** While nothing has the focus and the lock is in view, the lock takes the keys that it knows. */
export function sendLooseKeysTo(lock: OpenTheLockElement): void {
  document.addEventListener("keydown", (event) => {
    const isLoose = event.target === document.body && /^(Arrow|[hruyz]$)/i.test(event.key);
    const { top, height } = lock.getBoundingClientRect();
    if (!isLoose || isShortcut(event) || isScrollKey(event.key) || top + height / 2 <= 0) return;
    lock.focus({ preventScroll: true });
    const copy = new KeyboardEvent("keydown", event);
    if (lock.shadowRoot?.activeElement?.dispatchEvent(copy) === false) event.preventDefault();
  });
}

/** An arrow belongs to the page, if the page can scroll along that axis. */
function isScrollKey(key: string): boolean {
  const page = document.documentElement;
  if (key === "ArrowUp" || key === "ArrowDown") return page.scrollHeight > page.clientHeight;
  return key.startsWith("Arrow") && page.scrollWidth > page.clientWidth;
}
