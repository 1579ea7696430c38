// The two ways to put a figure on another page, as text to paste.

import type { Written } from "../../elements/shared/attributes.js";
import { set } from "../../elements/shared/dom.js";
import { addressOf } from "../shared/address.js";
import { TAGS } from "../shared/widgets.js";
import { attributesOf, type Figure, queryOf, SCRIPTS } from "./figure.js";
import { type Heights, lengthOf, reservingStyle } from "./sizes.js";

/** All that a snippet needs beside its figure. */
export interface Setting {
  theme: string | undefined;
  lang: string;
  /** The page's theme. A frame cannot see the page around it, so it has to be told. */
  background: string;
  heights: Heights;
}

const LOCAL_HOST =
  /^$|^\[::1\]$|(^|\.)local(host)?$|^(127|10|0)(\.\d+){3}$|^(192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}$/;

/** Whether an iframe's address would mean nothing to a reader elsewhere. */
export function isLocal(): boolean {
  return LOCAL_HOST.test(location.hostname);
}

/** Elements of an inert document neither load nor upgrade, and serialising them does the escaping. */
function markup(tag: string, attributes: Written): string {
  const element = document.implementation.createHTMLDocument().createElement(tag);
  return set(element, attributes).outerHTML.replace(/ ([a-z]+)=""/g, " $1");
}

/** The smallest script that can show the figure. */
export function scriptFor({ widget }: Figure): string {
  return SCRIPTS[widget];
}

export function scriptSnippet(figure: Figure, { theme, lang, heights }: Setting): string {
  return [
    `<script src="${scriptFor(figure)}" defer></script>`,
    `<style>${reservingStyle(figure, heights)}</style>`,
    markup(TAGS[figure.widget], { ...attributesOf(figure), theme, lang }),
  ].join("\n");
}

export function iframeSnippet({ widget, puzzle, options }: Figure, setting: Setting): string {
  const { background, theme = background, lang, heights } = setting;
  const embed = widget === "search" ? widget : "";
  const rest = queryOf({ ...options, embed, theme, lang });
  const url = new URL(addressOf(queryOf(puzzle), [rest]));
  url.pathname = new URL("index.html", url).pathname;

  const style = [
    `height:auto;min-height:${lengthOf(heights, "100vw")};frame-sizing:content-height`,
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
    style: style.join(";"),
  });
}
