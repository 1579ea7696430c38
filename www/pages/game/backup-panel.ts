// Progress to and from a file.

import { set } from "../../elements/shared/dom.js";
import { today } from "../shared/calendar.js";
import { byId, download, readText, whenFileChosen } from "../shared/helpers.js";
import { importFile, LARGEST_FILE_MB, type Outcome } from "./storage/import.js";
import type { Progress } from "./storage/progress.js";
import { say, words } from "./text.js";

function inWords(outcome: Outcome, isSaved: boolean): string {
  const text = words();
  if (outcome === "tooLarge") return text.tooLarge(LARGEST_FILE_MB);
  if (typeof outcome === "string") return text.refusals[outcome];
  const summary = text.imported(outcome.results, outcome.games);
  return isSaved ? summary : `${summary} ${text.troubles.cannotSave}`;
}

export function wireBackup(progress: Progress, onImport: () => void): void {
  byId("export").addEventListener("click", () =>
    download(`open-the-lock-${today()}.json`, JSON.stringify(progress.backup())),
  );
  whenFileChosen(byId("import"), byId("import-file"), async (file) => {
    const status = byId("import-status");
    say(set(status, { class: "note" }), () => words().importing);
    const outcome = await importFile(progress, file.size, () => readText(file));
    const [isRefused, { isSaved }] = [typeof outcome === "string", progress.storage];
    say(set(status, { class: isRefused ? "fault" : "note" }), () => inWords(outcome, isSaved));
    if (!isRefused) onImport();
  });
}
