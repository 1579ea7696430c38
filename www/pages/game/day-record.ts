// What all the days add up to: the streak, the totals and the chart. It also opens an earlier day.

import { h, set } from "../../elements/shared/dom.js";
import { bulb, resultMark } from "../../elements/shared/result-mark.js";
import { addDays, FIRST_DAY } from "../shared/calendar.js";
import { byId, pageLanguage } from "../shared/helpers.js";
import { categoryOf, DATED, isDated } from "../shared/puzzle-id.js";
import { emblem } from "./emblems.js";
import type { Scene } from "./scene.js";
import { type Score, scoreOf } from "./scores.js";
import { pageText, say, writeWithBulbs } from "./text.js";
import { drawFigures } from "./tiles.js";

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

export function drawDayRecord(scene: Scene): void {
  const { today, progress } = scene;
  const text = pageText();
  const wins = progress.results.bests().filter((win) => isDated(win.place));
  const { current, longest } = progress.streaks(today);
  const streak = set(byId("streak"), { hidden: current === 0 });
  streak.replaceChildren(emblem("streak"), text.streakDays(current));
  drawStreakNote(scene, current);
  drawFigures(byId("figures"), [
    ...DATED.map((category): [string, number] => [
      text.solvedOf[category],
      wins.filter((win) => categoryOf(win.place) === category).length,
    ]),
    [text.streak, current],
    [text.longest, longest],
  ]);
  drawChart(wins.flatMap((win) => scoreOf(win) ?? []));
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

/** A bar for each number of stars. The helped wins are its second part. */
function drawChart(scores: Score[]): void {
  const groups = [3, 2, 1].map((stars) => scores.filter((score) => score.stars === stars));
  const most = Math.max(1, ...groups.map(({ length }) => length));
  const bar = (count: number, attributes: Record<string, string | boolean>, ...mark: Node[]) => {
    const element = h("span", attributes, `${count}`, ...mark);
    element.style.width = `${(100 * count) / most}%`;
    return element;
  };
  const rows = groups.map((group, index) => {
    const stars = 3 - index;
    const helped = group.filter((score) => score.helped).length;
    const alone = group.length - helped;
    const cell = h("td");
    const isBrass = group.some(({ perfect }) => perfect);
    if (alone || !helped) cell.append(bar(alone, { "data-won": alone > 0, "data-brass": isBrass }));
    if (helped) {
      const words = pageText().withHelp(helped);
      cell.append(bar(helped, { class: "helped", role: "img", "aria-label": words }, bulb()));
    }
    const mark = resultMark({ stars, helped: false }, pageLanguage());
    return h("tr", {}, h("th", { scope: "row" }, mark), cell);
  });
  writeWithBulbs(byId("chart-rule"), pageText().rule);
  byId("results").replaceChildren(...rows);
  byId("chart").hidden = scores.length === 0;
}
