// What the game page saves beside `history`: the player's threads, and the kind of help taken.
// It rides on the element under a symbol, so that no embedder meets it.

import type { Help, Notes } from "#wasm/open_the_lock.js";

export const NOTES = Symbol.for("open-the-lock.notes");

export interface NotesChannel {
  /** Each of these needs a lock that shows a puzzle. */
  read(): Notes;
  help(): Help;
  /** Call it after setting `history`. */
  restore(notes: Notes): void;
  /** The page has shown a shortest route after a win. */
  seeRoute(): void;
  /** Called for a change that fires no event. */
  onChange: () => void;
}

export type { Notes };
