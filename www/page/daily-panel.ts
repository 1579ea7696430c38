// The last five days, the streaks, the chart and the text to share.

import { h, set, write } from "../dom.js";
import { isLockError } from "../errors.js";
import { byId, pageLanguage } from "../site/helpers.js";
import { addressOf } from "./address.js";
import { addDays, dateInWords, today } from "./calendar.js";
import { copy } from "./copy.js";
import type { Destination } from "./destination.js";
import type { Progress } from "./progress.js";
import type { Result } from "./records.js";
import { overOptimal, streaks, tally } from "./scores.js";
import { words } from "./text.js";
import { drawTiles, type Tile } from "./tiles.js";

const MOST_SQUARES = 30;

export function wireDaily(go: (query: string) => void): void {
  byId("share").addEventListener("click", share);
  byId("past").addEventListener("submit", (event) => {
    event.preventDefault();
    go(`daily=${byId<HTMLInputElement>("past-day").value}`);
  });
}

export function share(): void {
  byId("sharing").scrollIntoView({ block: "nearest" });
  copy(byId("share-text"), byId("share-status"));
}

export function drawDaily(destination: Destination, progress: Progress): void {
  byId("daily").hidden = destination.kind !== "daily";
  if (destination.kind !== "daily") return;
  const results = progress.results();
  const dailies = [...results.values()].filter(({ place }) => place.startsWith("daily="));
  const days = [-4, -3, -2, -1, 0].map((offset) => addDays(today(), offset));
  drawTiles(
    byId("days"),
    days.map((date) => dayTile(date, results, progress)),
    destination.place,
  );
  set(byId("past-day"), { max: today() });

  const { current, longest } = streaks(dailies, today());
  const figures = [dailies.length, current, longest].map((figure, index) =>
    h("div", {}, h("dt", {}, words().figures[index] ?? ""), h("dd", {}, `${figure}`)),
  );
  byId("figures").replaceChildren(...figures);

  const counts = tally(dailies);
  const rows = counts.map((count, index) => {
    const bar = h("span", {}, `${count}`);
    bar.style.width = `${(100 * count) / Math.max(1, ...counts)}%`;
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, words().rows[index] ?? ""),
      h("td", {}, count ? bar : "0"),
    );
  });
  byId("results").replaceChildren(...rows);

  const result = results.get(destination.place);
  byId("sharing").hidden = !result;
  byId<HTMLTextAreaElement>("share-text").value = result ? shareText(destination, result) : "";
  write(byId("share-status"), "");
}

function dayTile(date: string, results: Map<string, Result>, progress: Progress): Tile {
  const place = `daily=${date}`;
  const result = results.get(place);
  const isInPlay = !!progress.game(place)?.history.actions.length;
  const [mark, status] = result
    ? [resultMark(result), words().score(result.moves.length, result.optimal, result.helped)]
    : isInPlay
      ? ["…", words().inPlay]
      : ["·", words().unplayed];
  const face = dateInWords(date, pageLanguage(), { weekday: "short" });
  return { place, face, mark, description: `${date}, ${status}`, isWon: !!result };
}

function resultMark(result: Result): string {
  if (result.helped) return "✓";
  return overOptimal(result) ? `+${overOptimal(result)}` : "★";
}

/** It shows which moves were best, and never what they were. */
function shareText(
  { name, place, attributes: { start = "", target = "" } }: Destination,
  result: Result,
): string {
  let [code, squares] = [start, ""];
  try {
    for (const move of result.moves.slice(0, MOST_SQUARES)) {
      squares += OpenTheLock.bestMoves(code, target).includes(move) ? "🟩" : "⬜";
      code = OpenTheLock.applyMove(code, move);
    }
  } catch (error) {
    // A result from an edited file may not replay. Its score can still be shared.
    if (!isLockError(error)) throw error;
  }
  return [
    `Open the Lock ${name}`,
    words().score(result.moves.length, result.optimal, result.helped),
    squares + (result.moves.length > MOST_SQUARES ? "…" : ""),
    location.protocol.startsWith("http") ? addressOf(place, []) : "",
  ]
    .filter(Boolean)
    .join("\n");
}
