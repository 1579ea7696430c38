// A route as a picture that stands alone: its codes in order, beside the threads, then how it ends
// and the lock's rules.

import lockTexts from "texts:lock";
import texts from "texts:workbench";
import type { ThreadedRoute } from "#wasm/open_the_lock.js";
import { readLockOptions } from "../../elements/lock/options.js";
import { puzzleInput } from "../../elements/shared/attributes.js";
import { set, svg } from "../../elements/shared/dom.js";
import { centredText, drawThreads } from "../../elements/shared/route-picture.js";
import type { CheckedPuzzle, LockError } from "../../engine/types.js";
import { describeError } from "../../text/errors.js";
import { grouped, LANGUAGES, type Language } from "../../text/language.js";
import { siteRules } from "../shared/site-rules.js";
import type { Picture } from "./downloads.js";
import type { Figure } from "./figure.js";
import { BAD, INK, MARGIN, MONO, MUTED, Sheet } from "./sheet.js";

type Rules = CheckedPuzzle["rules"];

/** The text `noRoute` and the manual both state this limit. */
const MOST_MOVES = 200;
/** As many as two dials can have. The picture gives the number of any more. */
const MOST_DEAD_ENDS = 100;
const ROW = 34;
const SPACING = 40;
/** The room for a step's number, for one digit of a code, and for a move in words. */
const NUMBER_WIDTH = 30;
const DIGIT_WIDTH = 12;
const MOVE_WIDTH = 160;
const PIN = "#d9dee7";
const GEAR = "#f9dfc6";

/** The figure's own route, or else a shortest one. */
export function routeFigure({ puzzle, options }: Figure, language: Language): Picture | undefined {
  const written = puzzleInput(puzzle);
  const { route: given, showsOptimal } = readLockOptions(options);
  const { route, fault } =
    given && given !== "best"
      ? siteRules().threadedAttempt(written, given)
      : { route: siteRules().threadedRoute(written), fault: undefined };
  if (!route || route.moves.length > MOST_MOVES) return undefined;
  const failure = fault as LockError | undefined;
  const { start, target, rules } = OpenTheLock.readPuzzle(written);
  const words = lockTexts[language];
  const made = route.moves.length;

  const sheet = new Sheet(threadsLeft(start) + (start.length + 1) * SPACING + MOVE_WIDTH + MARGIN);
  const heading = `${start} → ${target}`;
  sheet.write(heading, { size: 22, isBold: true });
  drawSteps(sheet, route, failure, rules, language);

  const optimal = OpenTheLock.distance(start, target, rules);
  let outcome = words.stopsShort;
  if (failure) outcome = words.stepFails(made + 1);
  else if (optimal !== null && route.path.at(-1) === target) {
    outcome = showsOptimal ? words.won(made, optimal) : words.opened(made);
  }
  sheet.write(outcome, { isBold: true, fill: failure ? BAD : INK });
  if (failure) sheet.write(describeError(failure, language));
  drawRules(sheet, rules, failure, language);

  const picture = set(sheet.finish(`${heading}. ${outcome}`), { lang: LANGUAGES[language].tag });
  return { name: `route-${start}-${target}`, svg: picture };
}

function threadsLeft(code: string): number {
  return MARGIN + NUMBER_WIDTH + code.length * DIGIT_WIDTH - SPACING / 4;
}

/** A row for each code. Each move stands between the two codes that it joins. */
function drawSteps(
  sheet: Sheet,
  route: ThreadedRoute,
  failure: LockError | undefined,
  { pins, gears }: Rules,
  language: Language,
): void {
  const { moves, path } = route;
  const [start = ""] = path;
  const left = threadsLeft(start);
  const top = ROW + 12;
  const bottom = top + moves.length * ROW;
  const rowAt = (step: number) => top + step * ROW;
  const code = (step: number, mark: string, text: string, fill: string) =>
    svg(
      "g",
      { transform: `translate(${MARGIN + NUMBER_WIDTH} ${rowAt(step) + 7})`, fill },
      svg("text", { x: -10, y: -1, "text-anchor": "end", fill: fill === INK && MUTED }, mark),
      svg("text", { "font-family": MONO, "font-size": 20, "font-weight": 700 }, text),
    );
  const lane = (places: number[], fill: string) => {
    const x = left + Math.min(...places) * SPACING - 19;
    const width = places.length * SPACING - 2;
    return svg("rect", { x, y: top - 34, width, height: bottom - top + 44, rx: 10, fill });
  };
  const rule = (step: number) => {
    const d = `M${left + SPACING / 2} ${rowAt(step)}h${start.length * SPACING}`;
    return svg("path", { d, stroke: "#c5ccd8", "stroke-dasharray": "2 3" });
  };
  const inWords = (move: string) => {
    const dial = Number(move[1]);
    const turned = gears.find((gear) => gear.includes(dial)) ?? [dial];
    return lockTexts[language].move(move.charAt(0), move[0] === "S" ? [dial, dial + 1] : turned);
  };
  const wordsLeft = left + (start.length + 0.8) * SPACING;
  const ends = moves.map((_, index) => index + 1);
  const threads = drawThreads(route, { ends, spacing: SPACING, band: ROW, paper: "#fff" });
  const nodes = [
    ...pins.map((pin) => lane([pin], PIN)),
    ...gears.map((gear) => lane(gear, GEAR)),
    ...path.flatMap((each, step) => [rule(step), code(step, step ? `${step}` : "", each, INK)]),
    ...[...start].map((digit, index) =>
      centredText(left + (index + 1) * SPACING, top - 12, 16, digit),
    ),
    svg("g", { transform: `translate(${left} ${top})` }, ...threads),
    ...moves.map((move, index) =>
      svg("text", { x: wordsLeft, y: rowAt(index + 0.5) + 5, fill: MUTED }, inWords(move)),
    ),
  ];
  if (failure) {
    const step = path.length;
    const band = { x: MARGIN, y: rowAt(step) - 15, width: sheet.width - 2 * MARGIN, height: 30 };
    nodes.push(
      svg("rect", { ...band, rx: 8, fill: "#fde8e6" }),
      code(step, "✕", failure.value, BAD),
    );
  }
  sheet.add(nodes, bottom + (failure ? ROW : 0) + 24);
}

function drawRules(
  sheet: Sheet,
  { digits, swaps, pins, gears, deadEnds }: Rules,
  failure: LockError | undefined,
  language: Language,
): void {
  const words = texts[language];
  const plain = [digits === "0-9" && words.zero, !swaps && words.noSwaps].filter(Boolean);
  const geared = gears.map((gear) => gear.join("-"));
  sheet.add([], 6);
  if (plain.length) sheet.write(plain.join(" · "), { fill: MUTED });
  if (pins.length) sheet.write(`${words.pinned} · ${pins.join(", ")}`, { swatch: PIN });
  if (gears.length) sheet.write(`${words.geared} · ${geared.join(", ")}`, { swatch: GEAR });
  if (!deadEnds.length) return;

  sheet.write(`${lockTexts[language].deadEnds} (${grouped(deadEnds.length)})`, { fill: MUTED });
  const rest = deadEnds.length - MOST_DEAD_ENDS;
  const shown = deadEnds.slice(0, MOST_DEAD_ENDS);
  const chips = shown.map((text) => ({ text, fill: text === failure?.value ? BAD : INK }));
  sheet.addChips(chips);
  if (rest > 0) sheet.write(`+${grouped(rest)}`, { fill: MUTED });
}
