// One short article for each widget, set up as its own documentation advises.

import { readFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(path, import.meta.url));
const ASCIINEMA = "node_modules/asciinema-player/dist/bundle/asciinema-player";
const PGN_VIEWER = "node_modules/@lichess-org/pgn-viewer/dist/lichess-pgn-viewer";
const STYLESHEET = '<link rel="stylesheet" href="widget.css">';
const SCRIPT = '<script src="widget.js"></script>';

function article(head, widget) {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>An article</title>
    <link rel="icon" href="data:,">${head}
    <body style="max-width: 720px; margin: auto; font-family: sans-serif">
    <h1>An article</h1><p>A few words, and then the widget.</p>${widget}`;
}

function ours(markup, isUsable, file = "open-the-lock.js") {
  const script = read(`../../dist/${file}`);
  return { files: { "": article("", SCRIPT + markup), "widget.js": script }, isUsable };
}

/** A page of the site, with the files that it names. A script in a template is not fetched at first. */
function sitePage(name, isUsable) {
  const page = read(`../../dist/site/${name}`);
  const named = String(page)
    .replace(/<template.*?<\/template>/g, "")
    .matchAll(/(?:src|href)="([\w-]+\.(?:js|css|svg))/g);
  const files = [...named].map(([, file]) => [file, read(`../../dist/site/${file}`)]);
  return { files: { "": page, ...Object.fromEntries(files) }, isUsable };
}

const hasDigits = () =>
  document.querySelector("open-the-lock")?.shadowRoot?.querySelector("[aria-valuenow]");
const LOCK = '<open-the-lock start="5289" target="2571"></open-the-lock>';
const FAR_BELOW = '<open-the-lock style="margin-top: 3000px"></open-the-lock>';

/**
 * `isUsable` runs in the page.
 * @type {Record<string, { files: object, isUsable: () => unknown, query?: string }>}
 */
export const PAGES = {
  empty: {
    files: { "": article("", `${SCRIPT}<hr>`), "widget.js": "" },
    isUsable: () => document.querySelector("hr"),
  },
  play: ours(LOCK, hasDigits, "open-the-lock-play.js"),
  lock: ours(LOCK, hasDigits),
  manyLocks: ours(`<open-the-lock></open-the-lock>${FAR_BELOW.repeat(49)}`, hasDigits),
  search: ours("<open-the-lock-search></open-the-lock-search>", () =>
    document
      .querySelector("open-the-lock-search")
      ?.shadowRoot?.querySelector("[part=tree] [data-code]"),
  ),
  game: sitePage("index.html", hasDigits),
  vault: { ...sitePage("index.html", hasDigits), query: "?vault=2026-01-04" },
  tutorial: sitePage("tutorial.html", hasDigits),
  // It counts as usable once it offers to play, so its recording is never fetched.
  asciinema: {
    files: {
      "": article(
        STYLESHEET,
        `<div id="widget"></div>${SCRIPT}
        <script>AsciinemaPlayer.create("demo.cast", document.getElementById("widget"))</script>`,
      ),
      "widget.js": read(`${ASCIINEMA}.min.js`),
      "widget.css": read(`${ASCIINEMA}.css`),
    },
    isUsable: () => document.querySelector(".ap-overlay-start"),
  },
  // The preload lets the browser fetch the module as early as it would a classic script.
  pgnViewer: {
    files: {
      "": article(
        `${STYLESHEET}<link rel="modulepreload" href="widget.js">`,
        `<div id="widget"></div><script type="module">
          import LichessPgnViewer from "./widget.js";
          LichessPgnViewer(document.getElementById("widget"), { pgn: "e4 c5 Nf3 d6 e5 Nc6 exd6" });
        </script>`,
      ),
      "widget.js": read(`${PGN_VIEWER}.min.js`),
      "widget.css": read(`${PGN_VIEWER}.css`),
    },
    isUsable: () => document.querySelector("cg-board piece"),
  },
};
