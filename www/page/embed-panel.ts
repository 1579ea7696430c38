// The snippets that put the puzzle in hand on another page.

import { h, write } from "../dom.js";
import { byId, pageLanguage } from "../site/helpers.js";
import { type Attributes, addressOf, placeOf } from "./address.js";
import { copy } from "./copy.js";
import { setPuzzle } from "./table.js";
import { words } from "./text.js";

export function wireEmbed(): void {
  for (const form of ["script", "iframe"]) {
    byId(`copy-${form}`).addEventListener("click", () =>
      copy(byId(`${form}-snippet`), byId(`${form}-status`)),
    );
  }
}

export function drawEmbed(attributes: Attributes): void {
  // Elements of an inert document neither load nor upgrade, and serialising them does the escaping.
  const inert = document.implementation.createHTMLDocument();
  const lock = setPuzzle(inert.createElement("open-the-lock"), attributes);
  const frame = h("iframe", {
    src: addressOf(placeOf(attributes), ["embed", `lang=${pageLanguage()}`]),
    title: "Open the Lock",
    width: "100%",
    height: attributes["dead-ends"] ? 760 : 640,
    frameborder: 0,
  });
  const snippets = {
    script: `<script src="open-the-lock.js"></script>\n${lock.outerHTML}`,
    iframe: frame.outerHTML,
  };
  for (const [form, snippet] of Object.entries(snippets)) {
    byId<HTMLTextAreaElement>(`${form}-snippet`).value = snippet;
  }
  const isLocal = ["", "localhost", "127.0.0.1"].includes(location.hostname);
  write(byId("script-status"), "");
  write(byId("iframe-status"), isLocal ? words().localAddress : "");
}
