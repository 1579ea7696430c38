// Watches for outside changes: the clock, and what other tabs store.

import { today } from "../shared/calendar.js";
import { gameName } from "./storage/keys.js";
import type { Progress } from "./storage/progress.js";

const CHECK_MS = 5000;

let hasAskedToPersist = false;

/** Polled, since a timer set for midnight goes wrong when the device sleeps or changes zone. */
export function watchClock(onTick: (isNewDay: boolean) => void): void {
  let date = today();
  const check = () => {
    const isNewDay = date !== today();
    date = today();
    onTick(isNewDay);
  };
  setInterval(check, CHECK_MS);
  document.addEventListener("visibilitychange", check);
}

/** `onChange` is given a test of whether a puzzle's game is among what changed. */
export function watchStorage(
  { storage, results }: Progress,
  onChange: (isChanged: (puzzleId: string) => boolean) => void,
): void {
  const changed = new Set<string>();
  addEventListener("storage", ({ key, newValue }) => {
    const name = key && storage.changedElsewhere(key);
    // What another tab removes stays in memory here, and is stored again with the next move.
    if (!name || newValue === null) return;
    results.load(name);
    // An import in another tab sends thousands of these, which are drawn a frame at a time.
    if (changed.size === 0) {
      requestAnimationFrame(() => {
        onChange((puzzleId) => changed.has(gameName(puzzleId)));
        changed.clear();
      });
    }
    changed.add(name);
  });
  // A page brought back from the browser's cache has missed what other tabs did meanwhile.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    results.reload();
    onChange(() => true);
  });
  // The last chance for a write that failed.
  addEventListener("pagehide", () => storage.retry());
  document.addEventListener("visibilitychange", () => storage.retry());
}

/** Asks the browser never to clear the storage. Some browsers ask the player, so do it once a visit. */
export function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}
