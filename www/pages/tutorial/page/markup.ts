// HTML as text, for the build. Nothing in this folder reaches a browser, or meets a reader's text.

import { parser as cpp } from "@lezer/cpp";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser as js } from "@lezer/javascript";
import { parser as py } from "@lezer/python";

const PARSERS = { cpp, js, py };

export function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

export function each<Item>(items: readonly Item[], draw: (item: Item, index: number) => string) {
  return items.map(draw).join("\n");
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
