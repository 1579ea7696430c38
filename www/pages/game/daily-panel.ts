// For the daily or the vault: the last week, the streaks, the chart and the way to another day.

import { h, set, write } from "../../elements/shared/dom.js";
import { addDays, dateInWords, FIRST_DAY } from "../shared/calendar.js";
import { byId, pageLanguage } from "../shared/helpers.js";
import { DATED, type DatedKind, kindOf, nameOf } from "../shared/puzzle-id.js";
import type { Scene } from "./scene.js";
import { overOptimal, RANKS, rankOf, type Score, tally } from "./scores.js";
import { shareLines } from "./share.js";
import { hasMoves } from "./storage/games.js";
import type { Progress } from "./storage/progress.js";
import { describeWin, say, words } from "./text.js";
import { drawFigures, drawTiles, type Tile } from "./tiles.js";

export function wirePastDay(goTo: (date: string) => void): void {
  const field = byId<HTMLInputElement>("past-day");
  byId("past").addEventListener("submit", (event) => {
    event.preventDefault();
    const { valid } = field.validity;
    set(field, { "aria-invalid": !valid });
    say(byId("past-error"), () => (valid ? "" : words().dayRange(FIRST_DAY)));
    if (valid) goTo(field.value);
  });
}

/** It reads only seven days, so it can follow every move. */
export function drawWeek({ puzzleId, today, progress }: Scene, kind: DatedKind): void {
  const days = [-6, -5, -4, -3, -2, -1, 0].map((offset) => `${kind}=${addDays(today, offset)}`);
  drawTiles(
    byId("days"),
    days.map((day) => dayTile(day, progress)),
    puzzleId,
  );
}

export function drawDaily(scene: Scene, kind: DatedKind): void {
  const { puzzleId, today, progress } = scene;
  const text = words();
  const wins = progress.results.bests().filter((win) => kindOf(win.place) === kind);
  const { current, longest } = progress.streaks(today);
  write(byId("daily-title"), text.history[kind]);
  drawFigures(byId("figures"), [
    [text.totals.solved, wins.length],
    [text.streak, current],
    [text.longest, longest],
  ]);
  drawChart(wins);
  drawStreakNote(scene, current);
  set(byId("past-day"), { min: FIRST_DAY, max: today });
  const best = progress.results.best(puzzleId);
  write(set(byId("share-text"), { hidden: !best }), best ? shareLines(best).join("\n") : "");
}

/** Points to yesterday's lock while winning it would save a streak. */
function drawStreakNote({ puzzleId, today, progress }: Scene, streak: number): void {
  const yesterday = addDays(today, -1);
  const open = DATED.map((kind) => `${kind}=${yesterday}`).find((day) =>
    progress.canStillCount(day),
  );
  const days = progress.results.daysOnTime();
  const isAtStake = streak > 0 && days.has(addDays(today, -2)) && !days.has(yesterday);
  const note = set(byId("streak-note"), { hidden: !isAtStake || !open || open === puzzleId });
  note.replaceChildren(h("a", { href: `?${open}` }, words().keepStreak));
}

function drawChart(wins: Score[]): void {
  const counts = tally(wins);
  const most = Math.max(1, ...Object.values(counts));
  const rows = RANKS.map((rank) => {
    const bar = h("span", { "data-rank": counts[rank] > 0 && rank }, `${counts[rank]}`);
    bar.style.width = `${(100 * counts[rank]) / most}%`;
    return h("tr", {}, h("th", { scope: "row" }, words().ranks[rank]), h("td", {}, bar));
  });
  byId("results").replaceChildren(...rows);
  byId("chart").hidden = wins.length === 0;
}

function dayTile(puzzleId: string, progress: Progress): Tile {
  const [date, best] = [nameOf(puzzleId), progress.results.best(puzzleId)];
  const [mark, status] = best
    ? [markOf(best), describeWin(best)]
    : hasMoves(progress.game(puzzleId))
      ? ["…", words().inPlay]
      : ["", words().unplayed];
  const face = dateInWords(date, pageLanguage(), { weekday: "short" });
  return { puzzleId, face, mark, description: `${date}, ${status}`, best };
}

function markOf(score: Score): string {
  if (rankOf(score) === "helped") return "✓";
  return overOptimal(score) ? `+${overOptimal(score)}` : "★";
}
