// Progress to and from a file.

import { set } from "../../elements/shared/dom.js";
import { today } from "../shared/calendar.js";
import { byId, download, readText, whenFileChosen } from "../shared/helpers.js";
import { importFile, LARGEST_FILE_MB, type Outcome } from "./storage/import.js";
import type { Progress } from "./storage/progress.js";
import { say, words } from "./text.js";

const MOST_NAMES = 5;

function inWords(outcome: Outcome, isSaved: boolean): string {
  const text = words();
  if (outcome === "tooLarge") return text.tooLarge(LARGEST_FILE_MB);
  if (typeof outcome === "string") return text.refusals[outcome];
  const { results, games, leftOut } = outcome;
  const names = [...new Set(leftOut)];
  const shown = names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES), "…"] : names;
  return [
    text.imported(results, games),
    leftOut.length > 0 && text.leftOut(leftOut.length, shown),
    !isSaved && text.troubles.cannotSave,
  ]
    .filter(Boolean)
    .join(" ");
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
