// Shares a lock or a whole day, with the player's results.

import { write } from "../../elements/shared/dom.js";
import { addressOf } from "../shared/address.js";
import { levelAt } from "../shared/campaign.js";
import { copy } from "../shared/copy.js";
import { byId } from "../shared/helpers.js";
import { DATED, isDated, nameOf } from "../shared/puzzle-id.js";
import { dealLabel } from "./free-panel.js";
import type { Scene } from "./scene.js";
import { improvingWins, scoreOf, type Win } from "./scores.js";
import { lengthsOf } from "./standing.js";
import { BULB, campaignText, pageText } from "./text.js";

/** A heading, a line for each result, and the lock that the link opens with the count to beat. */
interface Message {
  heading: string[];
  results: string[];
  puzzleId: string;
  beat: Win | undefined;
}

function lockLabel({ category, puzzleId, game }: Scene): string {
  const text = pageText();
  const level = levelAt(puzzleId);
  if (level) return text.level(level.number, campaignText().levels[level.id]?.name ?? "");
  if (category === "daily" || category === "vault")
    return `${text.dated[category]} ${nameOf(puzzleId)}`;
  return game?.deal ? dealLabel(game.deal) : text.custom;
}

/** Such as "★★★ 9 → 6 💡". The last of `wins` is the best. */
function resultLine(wins: Win[]): string {
  const { stars = 0, helped } = scoreOf(wins.at(-1)) ?? {};
  return `${"★".repeat(stars).padEnd(3, "☆")} ${lengthsOf(wins)}${helped ? ` ${BULB}` : ""}`;
}

function lockMessage(scene: Scene): Message {
  const { puzzleId, win, progress } = scene;
  // A custom lock's win is not stored.
  const wins = improvingWins([...progress.results.upToBest(puzzleId), ...(win ? [win] : [])]);
  const results = wins.length > 0 ? [resultLine(wins)] : [];
  return { heading: [lockLabel(scene)], results, puzzleId, beat: wins.at(-1) };
}

/** `undefined` until one of the day's locks is won. */
function dayMessage({ puzzleId, today, progress }: Scene): Message | undefined {
  const date = nameOf(puzzleId);
  const won = DATED.map((category) => ({
    name: pageText().dated[category],
    wins: progress.results.upToBest(`${category}=${date}`),
  })).filter(({ wins }) => wins.length > 0);
  if (won.length === 0) return undefined;
  // A whole day leads to its main lock.
  const linked = won.length === DATED.length ? `vault=${date}` : puzzleId;
  const streak = date === today ? progress.streaks(today).current : 0;
  return {
    heading: streak ? [date, `🔥${streak}`] : [date],
    results: won.map(({ name, wins }) => `${name} ${resultLine(wins)}`),
    puzzleId: linked,
    beat: progress.results.best(linked),
  };
}

/** It gives away no move. */
function shareText(scene: Scene): string {
  const { heading, results, puzzleId, beat } =
    (isDated(scene.puzzleId) && dayMessage(scene)) || lockMessage(scene);
  const link = new URL(addressOf(puzzleId, beat ? [`beat=${beat.moves.length}`] : []));
  // A publisher names the game's own page where each upload gets a new address.
  const home = document.querySelector<HTMLLinkElement>("link[rel=canonical]")?.href ?? link;
  const shared = Object.assign(new URL(home), { search: link.search, hash: link.hash });
  const lines = [
    ["Open the Lock", ...heading].join(" · "),
    ...results,
    ...(shared.protocol.startsWith("http") ? [shared.href] : []),
  ];
  return lines.join("\n");
}

/** A device's share sheet may have no way to copy, so the page's own dialog comes first. */
export function wireSharing(): void {
  const box = byId<HTMLTextAreaElement>("sharing-box");
  const status = byId("sharing-status");
  byId("sharing-copy").addEventListener("click", () => copy(box, status));
  byId("sharing-send").hidden = !navigator.share;
  byId("sharing-send").addEventListener("click", () =>
    navigator.share({ text: box.value }).catch((error: DOMException) => {
      if (error.name !== "AbortError") write(status, pageText().notSent);
    }),
  );
}

export function share(scene: Scene): void {
  byId<HTMLTextAreaElement>("sharing-box").value = shareText(scene);
  write(byId("sharing-status"), "");
  byId<HTMLDialogElement>("sharing").showModal();
  byId("sharing-copy").focus();
}
