// HTML as text, for the build. Nothing in this folder reaches a browser, or meets a reader's text.

import { parser as cpp } from "@lezer/cpp";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser as js } from "@lezer/javascript";
import { parser as py } from "@lezer/python";
import { parser as rs } from "@lezer/rust";

const PARSERS = { cpp, js, py, rs };

export function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

export function each<Item>(items: readonly Item[], draw: (item: Item, index: number) => string) {
  return items.map(draw).join("\n");
}

/** Both versions are in the page, and the reader's choice of language hides one. */
export function byLanguage(javascript: string, python: string, tag = "span"): string {
  return `<${tag} class="in-javascript">${javascript}</${tag}><${tag} class="in-python">${python}</${tag}>`;
}

/** Formats text between backticks as code. */
export function withCode(text: string): string {
  return text.replace(/`(.+?)`/g, (_, code) => `<code translate="no">${escaped(code)}</code>`);
}

/** A file's text, coloured with the same classes as the editor uses. */
export function highlighted(file: string, source: string): string {
  const parser = PARSERS[file.split(".").at(-1) as keyof typeof PARSERS];
  let html = "";
  const add = (text: string, classes?: string) => {
    html += classes ? `<span class="${classes}">${escaped(text)}</span>` : escaped(text);
  };
  highlightCode(source, parser.parse(source), classHighlighter, add, () => add("\n"));
  return html;
}
