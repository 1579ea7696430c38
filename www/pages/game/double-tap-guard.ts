// Stops an accidental second tap or Enter from leaving the puzzle.

import type { OpenTheLockElement } from "../../element.js";

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 30;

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

/**
 * Retrying from the review takes the review away and scrolls to the lock, which puts something
 * else under the finger. The second tap of a double tap is dropped.
 */
export function ignoreDoubleTaps(lock: OpenTheLockElement): void {
  let inReview: MouseEvent | undefined;
  const onClick = (event: MouseEvent) => {
    if (inReview && isSecondTap(inReview, event) && !lock.state?.solved) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const isReview = (node: EventTarget) => (node as Element).part?.contains("review");
    inReview = event.detail > 0 && event.composedPath().some(isReview) ? event : undefined;
  };
  addEventListener("click", onClick, { capture: true });
}

function isSecondTap(first: MouseEvent, second: MouseEvent): boolean {
  const gap = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return gap < DOUBLE_TAP_PX && second.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
}
