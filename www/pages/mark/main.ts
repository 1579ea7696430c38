// mark.html: a teacher gives it a task and the class's files, and gets a table of results.

import exerciseTexts from "texts:exercise";
import texts from "texts:mark";
import { noVerdict } from "../../elements/exercise/no-verdict.js";
import { EXERCISE_OPTIONS, TASKS } from "../../elements/exercise/options.js";
import { withCode } from "../../elements/exercise/sentences.js";
import type { ExerciseTask } from "../../elements/exercise/types.js";
import { readOrDefaults } from "../../elements/shared/attributes.js";
import { h, set, write } from "../../elements/shared/dom.js";
import { ignoreSecondPresses } from "../../elements/shared/second-press.js";
import type { Language } from "../../text/language.js";
import { byId, download, pageLanguage } from "../shared/helpers.js";
import { applyLanguage, preferredLanguage } from "../shared/language.js";
import { readAddress, setAddress } from "../shared/preferences.js";
import { languageSwitch, themeSwitch } from "../shared/switches.js";
import { whenFilesGiven } from "./choosing.js";
import { type ChosenFile, MOST_FILES, MOST_KILOBYTES, readHandIns } from "./hand-ins.js";
import {
  contextFor,
  hasPassed,
  interpreters,
  isWaiting,
  markRows,
  type Row,
  wasNotRun,
} from "./marker.js";
import { tableAsCsv, tableRow } from "./table.js";

const text = () => texts[pageLanguage()];
const taskList = byId<HTMLSelectElement>("task");
let task = readOrDefaults(EXERCISE_OPTIONS, readAddress()).task;
let rows: Row[] = [];
let run = new AbortController();

function drawTask(): void {
  taskList.replaceChildren(...TASKS.map((value) => h("option", { value }, text().tasks[value])));
  taskList.value = task;
  const python = contextFor(task, "python").program.nameOf(task);
  const javascript = contextFor(task, "javascript").program.nameOf(task);
  byId("must-define").replaceChildren(...withCode(text().mustDefine(python, javascript)));
  const figure = new URLSearchParams({ embed: "exercise", task, lang: pageLanguage() });
  set(byId("workbench"), { href: `embed.html?${figure}` });
}

function drawProgress(): void {
  const marked = rows.filter((row) => !isWaiting(row)).length;
  const isDone = marked === rows.length;
  const passed = rows.filter(hasPassed).length;
  write(byId("tally"), isDone ? text().passed(passed, marked) : text().marked(marked, rows.length));
  set(byId("progress"), { value: isDone ? passed : marked, max: rows.length || 1 });
  byId("results").classList.toggle("done", isDone);
  set(byId("csv"), { disabled: !isDone });

  const share = interpreters.find(({ progress }) => progress !== undefined)?.progress;
  const { fetching, starting } = exerciseTexts[pageLanguage()].python;
  const loading = share === 1 ? starting : fetching;
  write(byId("remark"), share === undefined ? text().openAnyRow : loading);

  const trouble = isDone ? rows.find(wasNotRun)?.error : undefined;
  byId("trouble").replaceChildren(...(trouble ? noVerdict(trouble, pageLanguage()) : []));
  byId("retry").hidden = !isDone || !rows.some(({ error }) => error);
}

function drawTable(): void {
  byId("results").hidden = rows.length === 0;
  byId("rows").replaceChildren(...rows.map(tableRow));
  drawProgress();
}

/** A new run takes the place of one that is under way. */
function start(next: Row[]): void {
  run.abort();
  run = new AbortController();
  rows = next;
  drawTable();
  markRows(rows, run.signal, (row) => {
    byId("rows").children[rows.indexOf(row)]?.replaceWith(tableRow(row));
    drawProgress();
  });
}

function refuse(reason: string): void {
  write(byId("refusal"), reason);
}

async function markFiles(files: ChosenFile[]): Promise<void> {
  if (files.length > MOST_FILES) return refuse(text().tooMany(MOST_FILES));
  if (files.length === 0) return refuse(text().noFiles);
  refuse("");
  const handIns = await readHandIns(files);
  start(handIns.map((handIn) => ({ task, handIn })));
  byId("tally").scrollIntoView({ block: "nearest" });
}

function showLanguage(language: Language): void {
  applyLanguage(language, texts[language].labels);
  document.title = `${text().labels.title} · Open the Lock`;
  set(byId("home"), { href: `index.html?lang=${language}` });
  write(byId("limits"), text().limits(MOST_FILES, MOST_KILOBYTES));
  refuse("");
  drawTask();
  drawTable();
}

taskList.addEventListener("change", () => {
  task = taskList.value as ExerciseTask;
  const address = new URL(location.href);
  address.searchParams.set("task", task);
  setAddress(address.href, "replace");
  drawTask();
  start(rows.map(({ handIn }) => ({ task, handIn })));
});
byId("retry").addEventListener("click", () => {
  start(rows.map((row) => (row.error ? { task, handIn: row.handIn } : row)));
});
byId("csv").addEventListener("click", () => download(`marks-${task}.csv`, tableAsCsv(rows)));
for (const interpreter of interpreters) interpreter.addEventListener("progress", drawProgress);
whenFilesGiven(markFiles, () => refuse(text().unreadableFolder));
ignoreSecondPresses(document.body);

showLanguage(preferredLanguage());
byId("switches").append(languageSwitch(showLanguage), themeSwitch());
byId("page").hidden = false;
