// What the game page saves beside `history`: the player's threads, and help that came after a win.
// It rides on the element under a symbol, so that no embedder meets it.

import type { Notes } from "#wasm/open_the_lock.js";

export const NOTES = Symbol.for("open-the-lock.notes");

export interface NotesChannel {
  /** Each of these needs a lock that shows a puzzle. */
  read(): Notes;
  /** Call it after setting `history`. */
  restore(notes: Notes): void;
  /** Begins a new try, as the button after a win does. */
  retry(): void;
  /** Called for a change that fires no event. */
  onChange: () => void;
}

export type { Notes };
