// The two ways to put a figure on another page, as text to paste.

import type { Written } from "../../elements/shared/attributes.js";
import { set } from "../../elements/shared/dom.js";
import { addressOf } from "../shared/address.js";
import { SCRIPTS, TAGS } from "../shared/widgets.js";
import { attributesOf, type Figure, queryOf } from "./figure.js";
import { type Heights, lengthOf, reservingStyle } from "./sizes.js";

/** All that a snippet needs beside its figure. */
export interface Setting {
  theme: string | undefined;
  lang: string;
  /** The page's theme. A frame cannot see the page around it, so it has to be told. */
  background: string;
  heights: Heights;
  /** Whether the author hosts the script. Otherwise it is loaded from this site. */
  hasOwnScript: boolean;
}

const LOCAL_HOST =
  /^$|^\[::1\]$|(^|\.)local(host)?$|^(127|10|0)(\.\d+){3}$|^(192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}$/;

/** Whether this site's address would mean nothing to a reader elsewhere. */
export function isLocal(): boolean {
  return LOCAL_HOST.test(location.hostname);
}

/** Elements of an inert document neither load nor upgrade, and serialising them does the escaping. */
function markup(tag: string, attributes: Written): string {
  const element = document.implementation.createHTMLDocument().createElement(tag);
  return set(element, attributes).outerHTML.replace(/ ([a-z]+)=""/g, " $1");
}

/**
 * Whether other sites may fetch Python's files from this one, which takes a header that not every
 * host sends. A host that sends it only to other sites reads as false.
 */
export function sharesPython(): Promise<boolean> {
  return fetch("python/pyodide-lock.json", { method: "HEAD" }).then(
    ({ headers }) => headers.get("access-control-allow-origin") === "*",
    () => false,
  );
}

export function scriptSnippet(figure: Figure, setting: Setting): string {
  const { theme, lang, heights, hasOwnScript } = setting;
  const file = SCRIPTS[figure.widget];
  return [
    markup("script", { src: hasOwnScript ? file : new URL(file, location.href).href, defer: "" }),
    `<style>${reservingStyle(figure, heights)}</style>`,
    markup(TAGS[figure.widget], { ...attributesOf(figure), theme, lang }),
  ].join("\n");
}

export function iframeSnippet({ widget, puzzle, options }: Figure, setting: Setting): string {
  const { background, theme = background, lang, heights } = setting;
  const embed = widget === "lock" ? "" : widget;
  const isExercise = widget === "exercise";
  // A frame cannot tell which page of a site it is on, so its drafts need a name of their own.
  const save = isExercise ? (options.save ?? Math.random().toString(36).slice(2, 10)) : undefined;
  const rest = queryOf({ embed, ...options, save, theme, lang });
  const url = new URL(addressOf(isExercise ? "" : queryOf(puzzle), [rest]));
  url.pathname = new URL("index.html", url).pathname;

  const style = [
    `height:auto;min-height:${lengthOf(heights, "100vw")};frame-sizing:content-height`,
    "break-inside:avoid",
    // Under a dark scheme the browser would paint the frame white behind the widget.
    ...(theme === "auto" ? [] : ["color-scheme:light"]),
  ];
  return markup("iframe", {
    src: url.href,
    title: "Open the Lock",
    // These three still hold on a site that strips styles.
    width: "100%",
    height: String(heights.wide),
    frameborder: "0",
    // For the lock's "Copy moves".
    allow: widget === "lock" ? "clipboard-write" : undefined,
    style: style.join(";"),
  });
}
