// Progress to and from a file.

import { set } from "../../elements/shared/dom.js";
import { today } from "../shared/calendar.js";
import { byId, download, explain, readText, whenFileChosen } from "../shared/helpers.js";
import { type Imported, importFile, LARGEST_FILE_MB, type Refusal } from "./storage/import.js";
import type { Progress } from "./storage/progress.js";
import { pageText, say } from "./text.js";

const MOST_NAMES = 5;

function firstFew(all: string[]): string[] {
  const names = [...new Set(all)];
  return names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES), "…"] : names;
}

function describeImport(outcome: Imported | Refusal, isSaved: boolean): string {
  const text = pageText();
  if (outcome === "tooLarge") return text.tooLarge(LARGEST_FILE_MB);
  if (typeof outcome === "string") return text.refusals[outcome];
  const { results, games, drafts, leftOut, draftsLeftOut } = outcome;
  return [
    text.imported(results, games),
    drafts > 0 && text.importedDrafts(drafts),
    draftsLeftOut.length > 0 && text.draftsLeftOut(firstFew(draftsLeftOut)),
    leftOut.length > 0 && text.leftOut(leftOut.length, firstFew(leftOut)),
    !isSaved && text.troubles.cannotSave,
  ]
    .filter(Boolean)
    .join(" ");
}

export function wireBackup(progress: Progress, onImport: () => void): void {
  byId("export").addEventListener("click", () =>
    download(`open-the-lock-${today()}.json`, progress.backup()),
  );
  whenFileChosen(byId("import"), byId("import-file"), async (file) => {
    const show = (style: "note" | "fault", message: () => string) =>
      say(set(byId("import-status"), { class: style }), message);
    show("note", () => pageText().importing);
    try {
      const outcome = await importFile(progress, file.size, () => readText(file));
      const { isSaved } = progress.storage;
      show(typeof outcome === "string" ? "fault" : "note", () => describeImport(outcome, isSaved));
      if (typeof outcome === "string") return;
    } catch (error) {
      show("fault", () => pageText().importStopped(explain(error, pageText().faults)));
    }
    onImport();
  });
}
