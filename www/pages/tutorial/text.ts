// The run-time texts in the page's language, and how they are formatted.

import texts from "texts:tutorial";
import mistakeTexts from "texts:tutorial-mistakes";
import { h } from "../../elements/shared/dom.js";
import { pageLanguage } from "../shared/helpers.js";

export const words = texts[pageLanguage()];
export const mistakes = mistakeTexts[pageLanguage()];

export function code(text: string): HTMLElement {
  return h("code", { translate: "no" }, text);
}

/** Formats text between backticks as code. */
export function withCode(text: string): (Node | string)[] {
  return text.split("`").map((piece, index) => (index % 2 ? code(piece) : piece));
}

export function sentence(text: string, className = ""): HTMLElement {
  return h("p", className, ...withCode(text));
}

/** The first line of a verdict. */
export function headline(text: string, tone: "good" | "bad"): HTMLElement {
  return h("p", `headline ${tone}`, text);
}
