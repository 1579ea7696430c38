// How a check went, in pictures: the codes that came back, a route on the lock, and what was printed.

import type { OpenTheLockElement } from "../../../element.js";
import { h } from "../../../elements/shared/dom.js";
import { type Case, callOf, type Finding } from "../judge.js";
import type { Reply } from "../sandbox/protocol.js";
import { words } from "../text.js";
import type { Outcome } from "./trial.js";
import { action } from "./verdict.js";

const MOST_CHIPS = 18;
const MILLISECONDS_A_MOVE = 550;

/** A code, with the digits that differ from `base` picked out. */
function chip(text: string, base = text, className = ""): HTMLElement {
  const digits = [...text].map((digit, place) =>
    digit === base[place] ? digit : h("b", {}, digit),
  );
  return h("li", { class: className, translate: "no" }, ...digits);
}

function chipRow(name: string, chips: HTMLElement[], total = chips.length): HTMLElement {
  const more = total > chips.length ? [h("li", "more", "…")] : [];
  return h("div", "chips", h("p", "note", name), h("ul", {}, ...chips, ...more));
}

function returnedCodes(codes: string[], tried: Case, { extra }: Finding): HTMLElement {
  const chips = codes.slice(0, MOST_CHIPS).map((text, index) => {
    const base = callOf(tried) === "neighbours" ? tried.start : codes[index - 1];
    if (!extra.includes(text)) return chip(text, base);
    return Object.assign(chip(text, base, "extra"), { title: words.notNeighbour });
  });
  return chipRow(words.returned, chips, codes.length);
}

function workedLock(tried: Case, route: string, caption: string) {
  const { start, target, pins, gears } = tried;
  const lock = h("open-the-lock", { compact: "", start, target, pins, gears, route });
  return { lock, figure: h("figure", {}, h("figcaption", {}, caption), lock) };
}

/** Steps the locks together, from their start, until all are open or the reader takes over. */
function player(locks: OpenTheLockElement[]): () => void {
  let timer: number | undefined;
  const stop = () => clearInterval(timer);
  for (const lock of locks) lock.addEventListener("click", stop);
  return () => {
    stop();
    for (const lock of locks) lock.restart();
    timer = setInterval(() => {
      const closed = locks.filter((lock) => lock.isConnected && !lock.state?.solved);
      for (const lock of closed) lock.redo();
      if (closed.length === 0) stop();
    }, MILLISECONDS_A_MOVE);
  };
}

function routes(tried: Case, moves: string[], optimal: number): HTMLElement[] {
  const shown = [workedLock(tried, moves.join(" "), words.yours(moves.length))];
  if (moves.length > optimal) shown.push(workedLock(tried, "best", words.shortest(optimal)));
  return [
    h("div", "routes", ...shown.map(({ figure }) => figure)),
    h("p", "row", action(words.play, player(shown.map(({ lock }) => lock)))),
  ];
}

function printout({ printed, dropped }: Reply): HTMLElement {
  const text = [...printed, ...(dropped ? [words.dropped(dropped)] : [])].join("\n");
  const lines = h("pre", { tabindex: 0, translate: "no" }, text);
  return h("div", "printout", h("p", "note", words.printed), lines);
}

export function evidenceFor({ judged, reply }: Outcome): HTMLElement[] {
  const pictures: HTMLElement[] = [];
  if (judged) {
    const { tried, finding } = judged;
    const codes = reply.strings ?? [];
    if (finding.moves?.length) pictures.push(...routes(tried, finding.moves, finding.optimal));
    else if (codes.length > 0) pictures.push(returnedCodes(codes, tried, finding));
    const missing = finding.missing.map((text) => chip(text, tried.start, "missing"));
    if (missing.length > 0) pictures.push(chipRow(words.missing, missing));
  }
  return reply.printed.length > 0 ? [...pictures, printout(reply)] : pictures;
}
