// After a win, one button is the main one: Try for N, the day's Share, or Next.

import type { OpenTheLockElement } from "../../element.js";
import { set, write } from "../../elements/shared/dom.js";
import { byId } from "../shared/helpers.js";
import { isToday } from "../shared/puzzle-id.js";
import { notesOf } from "./game-session.js";
import { nextPuzzle } from "./next-puzzle.js";
import type { Scene } from "./scene.js";
import { isDayDone } from "./tabs.js";
import { pageText } from "./text.js";

/** `retry` is the lock's own button. The others are the ids of the page's. */
function mainButton({ win, puzzleId, today, progress }: Scene): "retry" | "share-day" | "next" {
  if (win && win.moves.length > win.optimal) return "retry";
  return isToday(puzzleId) && isDayDone(today, progress) ? "share-day" : "next";
}

export function drawMainButton(scene: Scene): void {
  const { puzzleId, today, progress } = scene;
  const lastLevel = progress.bookmark("level");
  const { category, query } = nextPuzzle(puzzleId, today, lastLevel, progress.results.isWon);
  const next = set(byId("next"), {
    value: query,
    class: mainButton(scene) === "next" && "primary",
  });
  write(next, pageText().next[category]);
}

export function pressMainButton(lock: OpenTheLockElement, scene: Scene): void {
  const name = mainButton(scene);
  if (name === "retry") notesOf(lock).retry();
  else byId(name).click();
}
