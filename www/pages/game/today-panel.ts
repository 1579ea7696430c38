// The day's card: its two locks, the streak and the week. Once both are won, it ends the day.

import { h, set, write } from "../../elements/shared/dom.js";
import { resultInWords } from "../../elements/shared/result-mark.js";
import { addDays, dateInWords, isDate, minutesToMidnight } from "../shared/calendar.js";
import { byId, pageLanguage } from "../shared/helpers.js";
import { DATED, type DatedCategory, nameOf } from "../shared/puzzle-id.js";
import { emblem } from "./emblems.js";
import type { Scene } from "./scene.js";
import { type Score, scoreOf } from "./scores.js";
import { lengthsOf } from "./standing.js";
import { hasMoves } from "./storage/games.js";
import type { Progress } from "./storage/progress.js";
import { isDayDone, lockOfDay } from "./tabs.js";
import { pageText } from "./text.js";
import { drawTiles, markOf, type Tile } from "./tiles.js";

interface DayLock {
  puzzleId: string;
  name: string;
  score: Score | undefined;
  /** The lengths of its wins, or else whether it is in play. */
  status: string;
  label: string;
}

/** Dealing takes too long to do at every tick of the clock. */
const vaultKinds = new Map<string, "pins" | "gears" | "mixed">();

/** It reads only a week's games, so it is cheap enough to run after every move. */
export function drawDay(scene: Scene): void {
  const { puzzleId, today, progress } = scene;
  const date = dateShown(scene);
  const isDone = isDayDone(date, progress);
  set(byId("today"), { "data-done": isDone });
  write(byId("today-title"), isDone ? pageText().dayDone : pageText().twoLocks);
  drawTiles(byId("pair"), locksOf(date, progress).map(lockTile), puzzleId);
  const week = [-6, -5, -4, -3, -2, -1, 0].map((ago) => dayTile(addDays(today, ago), progress));
  drawTiles(byId("days"), week, `${lockOfDay(date, progress)}=${date}`);
  drawTomorrow(scene);
  byId("share-day").hidden = !isDone || !scene.state;
}

export function drawTomorrow(scene: Scene): void {
  const { today, progress } = scene;
  const list = byId("tomorrow");
  list.hidden = dateShown(scene) !== today || !isDayDone(today, progress);
  if (list.hidden) return;
  const text = pageText();
  const minutes = minutesToMidnight();
  const kind = kindOfVault(addDays(today, 1));
  const fact = (picture: string, name: string, value: string) =>
    h("div", {}, h("dt", {}, emblem(picture), name), h("dd", {}, value));
  const facts = [
    fact("clock", text.newLocks, text.duration(Math.floor(minutes / 60), minutes % 60)),
    fact(kind, text.nextVault, text.vaultKinds[kind]),
  ];
  // Left alone while it is the same, so that a screen reader keeps its place.
  if (list.textContent !== facts.map(({ textContent }) => textContent).join(""))
    list.replaceChildren(...facts);
}

/** A broken or early address names no day that can be played. */
function dateShown({ puzzleId, today }: Scene): string {
  const date = nameOf(puzzleId);
  return isDate(date) && date <= today ? date : today;
}

function kindOfVault(date: string): "pins" | "gears" | "mixed" {
  const known = vaultKinds.get(date);
  if (known) return known;
  const { pins, gears } = OpenTheLock.vault(date).rules;
  const kind = gears.length === 0 ? "pins" : pins.length === 0 ? "gears" : "mixed";
  vaultKinds.set(date, kind);
  return kind;
}

function locksOf(date: string, progress: Progress): DayLock[] {
  return DATED.map((category) => lockOf(category, date, progress));
}

function lockOf(category: DatedCategory, date: string, progress: Progress): DayLock {
  const text = pageText();
  const puzzleId = `${category}=${date}`;
  const name = text.dated[category];
  const wins = progress.results.upToBest(puzzleId);
  const best = wins.at(-1);
  const score = scoreOf(best);
  const unwon = () => (hasMoves(progress.game(puzzleId)) ? text.inPlay : text.unplayed);
  const status = best ? text.lengths(lengthsOf(wins), best.moves.length) : unwon();
  const words = score ? [name, status, resultInWords(score, pageLanguage())] : [name, status];
  return { puzzleId, name, score, status, label: words.join(", ") };
}

function lockTile({ puzzleId, name, score, status, label }: DayLock): Tile {
  return {
    puzzleId,
    label,
    isWon: !!score,
    isBrass: !!score?.perfect,
    content: () => [h("b", {}, name), markOf(score), " ", h("small", {}, status)],
  };
}

/** It has a result for each of the day's locks, and leads to one that is still to win. */
function dayTile(date: string, progress: Progress): Tile {
  const locks = locksOf(date, progress);
  const weekday = dateInWords(date, pageLanguage(), { weekday: "short" });
  return {
    puzzleId: `${lockOfDay(date, progress)}=${date}`,
    label: [`${weekday} ${date}`, ...locks.map(({ label }) => label)].join("; "),
    isWon: locks.some(({ score }) => score),
    isBrass: locks.every(({ score }) => score?.perfect),
    content: () => [h("b", {}, weekday), ...locks.map(({ score }) => markOf(score))],
  };
}
