// Progress to and from a file.

import { h, set, write } from "../dom.js";
import { isLockError } from "../errors.js";
import { byId, download, readText, whenFileChosen } from "../site/helpers.js";
import { today } from "./calendar.js";
import { locate } from "./destination.js";
import type { Progress } from "./progress.js";
import {
  type Backup,
  fieldsOf,
  isResult,
  isSavedGame,
  type SavedGame,
  VERSION,
} from "./records.js";
import { setPuzzle } from "./table.js";
import { words } from "./text.js";

/** Several times what a browser's storage can hold. */
const LARGEST_FILE = 50e6;

/** Whether the game's moves are possible on its lock, which is tried out of the page. */
function replays({ place, history }: SavedGame): boolean {
  const { attributes, fault } = locate(new URLSearchParams(place));
  try {
    // A level or a day that this page does not have yet cannot be judged, and is kept as it is.
    if (!fault) setPuzzle(h("open-the-lock"), attributes).history = history;
    return true;
  } catch (error) {
    if (!isLockError(error)) throw error;
    return false;
  }
}

/** The whole file is checked before any of it is used. */
async function readBackup(
  file: File,
): Promise<Backup | "notBackup" | "newerBackup" | "damagedBackup"> {
  const text = file.size > LARGEST_FILE ? "" : await readText(file).catch(() => "");
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return /"format":\s*"open-the-lock"/.test(text) ? "damagedBackup" : "notBackup";
  }
  const { format, version, results, games } = fieldsOf(value);
  if (format !== "open-the-lock") return "notBackup";
  if (Number(version) > VERSION) return "newerBackup";
  const isSound =
    Array.isArray(results) &&
    results.every(isResult) &&
    Array.isArray(games) &&
    games.every(isSavedGame) &&
    games.every(replays);
  return isSound && version === VERSION ? { format, version, results, games } : "damagedBackup";
}

export function wireBackup(progress: Progress, onImport: () => void): void {
  byId("export").addEventListener("click", () =>
    download(`open-the-lock-${today()}.json`, JSON.stringify(progress.backup())),
  );
  whenFileChosen(byId("import"), byId("import-file"), async (file) => {
    const backup = await readBackup(file);
    const status = set(byId("import-status"), {
      class: typeof backup === "string" ? "fault" : "note",
    });
    if (typeof backup === "string") return write(status, words()[backup]);
    const { results, games } = progress.merge(backup);
    write(
      status,
      `${words().imported(results, games)} ${progress.shelf.isSaved ? "" : words().cannotSave}`.trim(),
    );
    onImport();
  });
}
