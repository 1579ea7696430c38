import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { h } from "../shared/dom.js";
import type { ExerciseLanguage } from "./types.js";

/** A listing, coloured as the editor would colour it. */
export function highlighted(source: string, language: ExerciseLanguage): HTMLElement {
  const { parser } = language === "python" ? pythonLanguage : javascriptLanguage;
  const pre = h("pre", { tabindex: 0, translate: "no" });
  const add = (text: string, classes = "") => pre.append(classes ? h("span", classes, text) : text);
  highlightCode(source, parser.parse(source), classHighlighter, add, () => add("\n"));
  return pre;
}
