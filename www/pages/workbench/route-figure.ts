// A route as a picture that stands alone: its codes in order, beside the threads, then how it ends
// and the lock's rules.

import lockTexts from "texts:lock";
import texts from "texts:workbench";
import type { ThreadedRoute } from "#wasm/open_the_lock.js";
import { readLockOptions } from "../../elements/lock/options.js";
import { puzzleInput } from "../../elements/shared/attributes.js";
import { set, svg } from "../../elements/shared/dom.js";
import { centredText, drawThreads } from "../../elements/shared/route-picture.js";
import {
  type Block,
  flow,
  onPaper,
  paragraph,
  stack,
  words,
} from "../../elements/shared/svg-blocks.js";
import type { CheckedPuzzle, LockError } from "../../engine/types.js";
import { describeError } from "../../text/errors.js";
import { grouped, LANGUAGES, type Language } from "../../text/language.js";
import { siteRules } from "../shared/site-rules.js";
import type { Picture } from "./downloads.js";
import type { Figure } from "./figure.js";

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
const MUTED = "#566173";
const BAD = "#b3261e";
const CODE_FONT = {
  "font-family": "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace",
  "font-weight": 700,
};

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
  const text = lockTexts[language];
  const made = route.moves.length;

  const optimal = OpenTheLock.distance(start, target, rules);
  let outcome = text.stopsShort;
  if (failure) outcome = text.stepFails(made + 1);
  else if (optimal !== null && route.path.at(-1) === target) {
    outcome = showsOptimal ? text.won(made, optimal) : text.opened(made);
  }
  const heading = `${start} → ${target}`;
  const steps = drawSteps(route, failure, rules, language);
  const whole = stack([
    words(heading, { size: 22, isBold: true }),
    steps,
    paragraph(outcome, steps.width, { size: 14, isBold: true, fill: failure && BAD }),
    ...(failure ? [paragraph(describeError(failure, language), steps.width, { size: 14 })] : []),
    ...drawRules(rules, language, steps.width),
    ...drawDeadEnds(rules, failure, language, steps.width),
  ]);
  const picture = set(onPaper(`${heading}. ${outcome}`, whole), { lang: LANGUAGES[language].tag });
  return { name: `${failure ? "wrong-route" : "route"}-${start}-${target}`, svg: picture };
}

/** A row for each code. Each move stands between the two codes that it joins. */
function drawSteps(
  route: ThreadedRoute,
  failure: LockError | undefined,
  { pins, gears }: Rules,
  language: Language,
): Block {
  const { moves, path } = route;
  const [start = ""] = path;
  const left = NUMBER_WIDTH + start.length * DIGIT_WIDTH - SPACING / 4;
  const width = left + (start.length + 1) * SPACING + MOVE_WIDTH;
  const top = ROW + 12;
  const bottom = top + moves.length * ROW;
  const rowAt = (step: number) => top + step * ROW;
  const code = (step: number, mark: string, text: string, fill?: string) =>
    svg(
      "g",
      { transform: `translate(${NUMBER_WIDTH} ${rowAt(step) + 7})`, fill },
      svg("text", { x: -10, y: -1, "text-anchor": "end", fill: fill ?? MUTED }, mark),
      svg("text", { ...CODE_FONT, "font-size": 20 }, text),
    );
  const lane = (places: number[], fill: string) => {
    const x = left + Math.min(...places) * SPACING - 19;
    const size = { width: places.length * SPACING - 2, height: bottom - top + 44 };
    return svg("rect", { x, y: top - 34, ...size, rx: 10, fill });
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
    ...path.flatMap((each, step) => [rule(step), code(step, step ? `${step}` : "", each)]),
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
    const band = { y: rowAt(step) - 15, width, height: 30 };
    nodes.push(
      svg("rect", { ...band, rx: 8, fill: "#fde8e6" }),
      code(step, "✕", failure.value, BAD),
    );
  }
  const height = bottom + (failure ? ROW : 0) + 20;
  return { node: svg("g", { "font-size": 14 }, ...nodes), width, height };
}

function drawRules(
  { digits, swaps, pins, gears }: Rules,
  language: Language,
  room: number,
): Block[] {
  const text = texts[language];
  const keyed = (fill: string, line: string) => {
    const swatch = svg("rect", { width: 16, height: 16, rx: 4, fill });
    return flow([{ node: swatch, width: 16, height: 16 }, words(line)], room, 6);
  };
  const plain = [digits === "0-9" && text.zero, !swaps && text.noSwaps].filter(Boolean);
  const geared = gears.map((gear) => gear.join("-"));
  const lines: Block[] = [];
  if (plain.length) lines.push(paragraph(plain.join(" · "), room, { fill: MUTED }));
  if (pins.length) lines.push(keyed(PIN, `${text.pinned} · ${pins.join(", ")}`));
  if (gears.length) lines.push(keyed(GEAR, `${text.geared} · ${geared.join(", ")}`));
  return lines;
}

function drawDeadEnds(
  { deadEnds }: Rules,
  failure: LockError | undefined,
  language: Language,
  room: number,
): Block[] {
  if (!deadEnds.length) return [];
  const chips = deadEnds.slice(0, MOST_DEAD_ENDS).map((code): Block => {
    const size = { width: code.length * 9 + 12, height: 22 };
    const node = svg(
      "g",
      { ...CODE_FONT, "font-size": 14, "text-anchor": "middle" },
      svg("rect", { ...size, rx: 4, fill: code === failure?.value && BAD }),
      svg("text", { x: size.width / 2, y: 16, fill: "#fff" }, code),
    );
    return { node, ...size };
  });
  const rest = deadEnds.length - MOST_DEAD_ENDS;
  if (rest > 0) chips.push(words(`+${grouped(rest)}`, { fill: MUTED }));
  const title = `${lockTexts[language].deadEnds} (${grouped(deadEnds.length)})`;
  return [words(title, { fill: MUTED }), flow(chips, room, 4)];
}
