// One file's feedback: the verdict that its author would get, beside their code.

import texts from "texts:mark";
import { evidenceFor } from "../../elements/exercise/evidence.js";
import { highlighted } from "../../elements/exercise/highlighted.js";
import { noVerdict } from "../../elements/exercise/no-verdict.js";
import { headline, sentence } from "../../elements/exercise/sentences.js";
import type { ExerciseLanguage } from "../../elements/exercise/types.js";
import { verdictFor } from "../../elements/exercise/verdict.js";
import { h, write } from "../../elements/shared/dom.js";
import { byId, pageLanguage } from "../shared/helpers.js";
import { MOST_KILOBYTES } from "./hand-ins.js";
import { contextFor, type Row } from "./marker.js";

function goTo(line: number): void {
  byId("panels").querySelector(".gutter")?.children[line - 1]?.scrollIntoView({ block: "center" });
}

/** It begins with a headline. A row that is waiting has none. */
export function verdictOf(row: Row): (HTMLElement | string)[] {
  const { task, handIn, outcome, error } = row;
  if (handIn.refusal) {
    const [name, advice] = texts[pageLanguage()].refusals(MOST_KILOBYTES)[handIn.refusal];
    return [headline(name, "bad"), sentence(advice)];
  }
  if (!outcome) return error ? noVerdict(error, pageLanguage()) : [];
  return verdictFor(contextFor(task, handIn.language), outcome, goTo);
}

function listing(code: string, language: ExerciseLanguage, blamedLine: number | undefined) {
  const numbers = code
    .split("\n")
    .map((_, index) => h("div", index + 1 === blamedLine ? "blamed" : {}, `${index + 1}`));
  const gutter = h("div", { class: "gutter", "aria-hidden": "true" });
  for (const number of numbers) gutter.append(number);
  return h("div", "code-block", gutter, highlighted(code, language));
}

export function showFeedback(row: Row): void {
  const { task, handIn, outcome } = row;
  const verdict = h("div", "verdict", ...verdictOf(row));
  const report = h("div", { class: "report", tabindex: 0 }, verdict);
  const panels = [report];
  if (!handIn.refusal) {
    const { code, language } = handIn;
    // This is what the browser reads for a byte that is not UTF-8.
    if (code.includes("\uFFFD")) verdict.append(sentence(texts[pageLanguage()].notUtf8, "note"));
    const { words } = contextFor(task, language);
    if (outcome) report.append(h("div", "evidence", ...evidenceFor(words, outcome)));
    panels.push(listing(code, language, outcome?.reply.fault?.line));
  }
  write(byId("feedback-title"), handIn.path);
  byId("panels").replaceChildren(...panels);
  byId("panels").classList.toggle("with-code", !handIn.refusal);
  byId<HTMLDialogElement>("feedback").showModal();
}
