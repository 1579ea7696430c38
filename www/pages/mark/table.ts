// A row of results, on the screen and in the CSV.

import texts from "texts:mark";
import { mistakeIn } from "../../elements/exercise/trial.js";
import { callText } from "../../elements/exercise/verdict.js";
import { h } from "../../elements/shared/dom.js";
import { pageLanguage } from "../shared/helpers.js";
import { asText, csv } from "./csv.js";
import { showFeedback, verdictOf } from "./feedback.js";
import { hasPassed, isWaiting, type Row } from "./marker.js";

const LONGEST_CASE = 80;

function stateOf(row: Row) {
  if (isWaiting(row)) return "waiting";
  if (row.error) return "noVerdict";
  return hasPassed(row) ? "passed" : "failed";
}

/** The smallest wrong case, as a call. It holds nothing that the student wrote. */
function wrongCase(row: Row): string {
  const tried = row.outcome?.graded?.tried;
  const { language } = row.handIn;
  if (!tried || !language || hasPassed(row)) return "";
  const call = callText(tried, language);
  return row.task === "vault" ? `${call} with groups = ${JSON.stringify(tried.groups)}` : call;
}

/** A case of LeetCode's may have 500 dead ends. Its target is at the end. */
function shortened(call: string): string {
  return call.length > LONGEST_CASE
    ? `${call.slice(0, LONGEST_CASE - 20)}…${call.slice(-10)}`
    : call;
}

export function tableRow(row: Row): HTMLElement {
  const state = stateOf(row);
  const name = h("button", { type: "button", translate: "no" }, row.handIn.path);
  name.disabled = state === "waiting";
  const headline = state === "passed" ? "" : h("p", {}, ...verdictOf(row).slice(0, 1)).textContent;
  const line = h(
    "tr",
    { "data-state": state },
    h("th", { scope: "row" }, name),
    h("td", "state", h("span", {}, texts[pageLanguage()].states[state])),
    h("td", {}, headline ?? ""),
    h("td", { class: "code", translate: "no" }, shortened(wrongCase(row))),
  );
  if (state !== "waiting") line.addEventListener("click", () => showFeedback(row));
  return line;
}

export function tableAsCsv(rows: Row[]): string {
  const lines = rows.map((row) => {
    const { task, handIn, outcome, error } = row;
    const mistake = handIn.refusal ?? error?.code ?? (outcome && mistakeIn(outcome)) ?? "";
    const passed = `${hasPassed(row)}`;
    return [asText(handIn.path), task, handIn.language ?? "", passed, mistake, wrongCase(row)];
  });
  return csv([["file", "task", "language", "passed", "mistake", "case"], ...lines]);
}
