// The Today card: a day's two locks, the last week, the streaks and the chart.

import { h, set } from "../../elements/shared/dom.js";
import { addDays, dateInWords, FIRST_DAY, isDate } from "../shared/calendar.js";
import { byId, pageLanguage } from "../shared/helpers.js";
import { categoryOf, DATED, isDated, nameOf } from "../shared/puzzle-id.js";
import type { Scene } from "./scene.js";
import { compareScores, overOptimal, RANKS, rankOf, type Score, tally } from "./scores.js";
import { hasMoves } from "./storage/games.js";
import type { Progress } from "./storage/progress.js";
import { lockOfDay } from "./tabs.js";
import { describeWin, pageText, say } from "./text.js";
import { drawFigures, drawTiles, type Tile } from "./tiles.js";

export function wirePastDay(goTo: (date: string) => void): void {
  const field = byId<HTMLInputElement>("past-day");
  byId("past").addEventListener("submit", (event) => {
    event.preventDefault();
    const { valid } = field.validity;
    set(field, { "aria-invalid": !valid });
    say(byId("past-error"), () => (valid ? "" : pageText().dayRange(FIRST_DAY)));
    if (valid) goTo(field.value);
  });
}

/** It reads only a week's games, so it is cheap enough to run after every move. */
export function drawWeek({ puzzleId, today, progress }: Scene): void {
  // A broken or early address names no day that can be played.
  const shown = nameOf(puzzleId);
  const date = isDate(shown) && shown <= today ? shown : today;
  const locks = DATED.map((category) => ({
    ...lockTile(`${category}=${date}`, progress),
    face: pageText().dated[category],
  }));
  drawTiles(byId("pair"), locks, puzzleId);
  const week = [-6, -5, -4, -3, -2, -1, 0].map((offset) =>
    dayTile(addDays(today, offset), progress),
  );
  drawTiles(byId("days"), week, `${lockOfDay(date, progress)}=${date}`);
}

export function drawToday(scene: Scene): void {
  const { today, progress } = scene;
  const text = pageText();
  const wins = progress.results.bests().filter((win) => isDated(win.place));
  const { current, longest } = progress.streaks(today);
  drawFigures(byId("figures"), [
    ...DATED.map((category): [string, number] => [
      text.solvedOf[category],
      wins.filter((win) => categoryOf(win.place) === category).length,
    ]),
    [text.streak, current],
    [text.longest, longest],
  ]);
  drawChart(wins);
  drawStreakNote(scene, current);
  set(byId("past-day"), { min: FIRST_DAY, max: today });
}

/** Points to yesterday's lock while winning it would save a streak. */
function drawStreakNote({ puzzleId, today, progress }: Scene, streak: number): void {
  const yesterday = addDays(today, -1);
  const open = DATED.map((category) => `${category}=${yesterday}`).find((day) =>
    progress.canStillCount(day),
  );
  const days = progress.results.daysOnTime();
  const isAtStake = streak > 0 && days.has(addDays(today, -2)) && !days.has(yesterday);
  const note = set(byId("streak-note"), { hidden: !isAtStake || !open || open === puzzleId });
  note.replaceChildren(h("a", { href: `?${open}` }, pageText().keepStreak));
}

function drawChart(wins: Score[]): void {
  const counts = tally(wins);
  const most = Math.max(1, ...Object.values(counts));
  const rows = RANKS.map((rank) => {
    const bar = h("span", { "data-rank": counts[rank] > 0 && rank }, `${counts[rank]}`);
    bar.style.width = `${(100 * counts[rank]) / most}%`;
    return h("tr", {}, h("th", { scope: "row" }, pageText().ranks[rank]), h("td", {}, bar));
  });
  byId("results").replaceChildren(...rows);
  byId("chart").hidden = wins.length === 0;
}

function lockTile(puzzleId: string, progress: Progress): Omit<Tile, "face"> {
  const best = progress.results.best(puzzleId);
  const [mark, description] = best
    ? [markOf(best), describeWin(best)]
    : hasMoves(progress.game(puzzleId))
      ? ["…", pageText().inPlay]
      : ["", pageText().unplayed];
  return { puzzleId, mark, description, best };
}

/** It has a mark for each of the day's locks, and leads to one that is still to win. */
function dayTile(date: string, progress: Progress): Tile {
  const locks = DATED.map((category) => ({
    category,
    ...lockTile(`${category}=${date}`, progress),
  }));
  const marks = locks.map(({ mark }) => mark);
  const descriptions = locks.map(
    ({ category, description }) => `${pageText().dated[category]}: ${description}`,
  );
  return {
    puzzleId: `${lockOfDay(date, progress)}=${date}`,
    face: dateInWords(date, pageLanguage(), { weekday: "short" }),
    mark: marks.some(Boolean) ? marks.map((mark) => mark || "·").join(" ") : "",
    description: [date, ...descriptions].join(", "),
    best: locks.flatMap(({ best }) => best ?? []).sort(compareScores)[0],
  };
}

function markOf(score: Score): string {
  if (rankOf(score) === "helped") return "✓";
  return overOptimal(score) ? `+${overOptimal(score)}` : "★";
}
