// How a check went, in pictures: the codes that came back, a route on the lock, and what was printed.

import type { Text } from "../../text/en/exercise.js";
import type { LockProperties } from "../lock/types.js";
import { h } from "../shared/dom.js";
import type { Case, StageFinding } from "./grader.js";
import { replayView } from "./replay.js";
import type { Reply } from "./sandbox/protocol.js";
import { action } from "./sentences.js";
import type { Outcome } from "./trial.js";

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

function returnedCodes(
  words: Text,
  codes: string[],
  tried: Case,
  { extra }: StageFinding,
): HTMLElement {
  const chips = codes.slice(0, MOST_CHIPS).map((text, index) => {
    const base = tried.call === "neighbours" ? tried.start : codes[index - 1];
    if (!extra.includes(text)) return chip(text, base);
    return Object.assign(chip(text, base, "extra"), { title: words.notNeighbour });
  });
  return chipRow(words.returned, chips, codes.length);
}

function workedLock(tried: Case, route: string, caption: string) {
  const { call, start, target } = tried;
  const pins = tried.pins.join(" ");
  const gears = tried.gears.map((gear) => gear.join("-")).join(" ");
  const rules =
    call === "openLock"
      ? { digits: "0-9", swaps: "off", "dead-ends": tried.deadEnds.join(" "), hints: "off" }
      : { compact: "", pins, gears };
  const lock = h("open-the-lock", { start, target, route, ...rules });
  // The host page listens for its own locks, not for these.
  for (const type of ["lock-move", "lock-solved"]) {
    lock.addEventListener(type, (event) => event.stopPropagation());
  }
  return { lock, figure: h("figure", {}, h("figcaption", {}, caption), lock) };
}

/** Steps the locks together, from their start, until all are open or the reader takes over. */
function player(locks: (HTMLElement & LockProperties)[]): () => void {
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

function routes(words: Text, tried: Case, moves: string[], optimal: number): HTMLElement[] {
  const shown = [workedLock(tried, moves.join(" "), words.yours(moves.length))];
  if (moves.length > optimal) shown.push(workedLock(tried, "best", words.shortest(optimal)));
  return [
    h("div", "routes", ...shown.map(({ figure }) => figure)),
    h("p", "row", action(words.play, player(shown.map(({ lock }) => lock)))),
  ];
}

function deadEndCase(words: Text, tried: Case, { optimal, wall }: StageFinding) {
  const { lock, figure } = workedLock(tried, wall ? "" : "best", words.shortest(optimal));
  if (!wall) return [h("div", "routes", figure)];
  const name = wall.around ? words.wall(wall.around) : words.deadStart;
  const chips = wall.deadEnds.map((text) => chip(text, wall.around));
  return [chipRow(name, chips), h("div", "routes", h("figure", {}, lock))];
}

function printout(words: Text, { printed, dropped }: Reply): HTMLElement {
  const text = [...printed, ...(dropped ? [words.dropped(dropped)] : [])].join("\n");
  const lines = h("pre", { tabindex: 0, translate: "no" }, text);
  return h("div", "printout", h("p", "note", words.printed), lines);
}

export function evidenceFor(words: Text, { graded, reply, replay }: Outcome): HTMLElement[] {
  const pictures: HTMLElement[] = [];
  if (graded) {
    const { tried, finding } = graded;
    const { answer } = reply;
    const codes = typeof answer === "object" && "strings" in answer ? answer.strings : [];
    if (tried.call === "openLock") {
      // An error has its line, and is not about the lock.
      if (answer !== "threw") pictures.push(...deadEndCase(words, tried, finding));
    } else if (finding.moves?.length)
      pictures.push(...routes(words, tried, finding.moves, finding.optimal));
    else if (codes.length > 0) pictures.push(returnedCodes(words, codes, tried, finding));
    const missing = finding.missing.map((text) => chip(text, tried.start, "missing"));
    if (missing.length > 0) pictures.push(chipRow(words.missing, missing));
  }
  if (replay) {
    // A step that goes wrong is nearer to the cause than the route that came of it.
    pictures.splice(replay.departure ? 0 : pictures.length, 0, replayView(words.replay, replay));
  }
  return reply.printed.length > 0 ? [...pictures, printout(words, reply)] : pictures;
}
