// What the reader has written and done, kept in localStorage. docs/tutorial.md gives the format.

const PREFIX = "open-the-lock-lesson/1/";

/** Each value is plain text, so none can be damaged. */
export type Key = `${"draft" | "passed" | "done"}/${string}`;

/** Writes that storage has not yet taken; `null` removes. */
const unsaved = new Map<Key, string | null>();

export function recall(key: Key): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Returns whether it is stored. If not, it is held in memory, and tried again with the next. */
export function keep(key: Key, value: string | null): boolean {
  unsaved.set(key, value);
  save();
  return !unsaved.has(key);
}

function save(): void {
  for (const [key, value] of unsaved) {
    try {
      if (value === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, value);
      unsaved.delete(key);
    } catch {
      // Storage is blocked or full.
    }
  }
}

/** Calls `onChange` when another tab may have changed `key`. */
export function follow(key: Key, onChange: () => void): void {
  addEventListener("storage", (event) => event.key === PREFIX + key && onChange());
  // A page that comes back from the browser's history has missed those events.
  addEventListener("pageshow", (event) => event.persisted && onChange());
}

addEventListener("pagehide", save);
