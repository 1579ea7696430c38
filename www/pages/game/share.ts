// Shares a lock, and the player's win of it.

import { write } from "../../elements/shared/dom.js";
import { addressOf } from "../shared/address.js";
import { levelAt } from "../shared/campaign.js";
import { copy } from "../shared/copy.js";
import { byId } from "../shared/helpers.js";
import { nameOf } from "../shared/puzzle-id.js";
import { dealLabel } from "./free-panel.js";
import type { Scene } from "./scene.js";
import { compareScores, rankOf, type Score } from "./scores.js";
import { campaignText, describeWin, pageText } from "./text.js";

/** With more wins than this, the text gives the first and the last few. */
const MOST_TRIES = 6;
const BADGES = {
  firstTry: "💎",
  optimal: "⭐",
  oneOver: "🔓",
  twoOver: "🔓",
  further: "🔓",
  helped: "💡",
};

function lockLabel({ category, puzzleId, game }: Scene): string {
  const text = pageText();
  const level = levelAt(puzzleId);
  if (level) return text.level(level.number, campaignText().levels[level.id]?.name ?? "");
  if (category === "daily" || category === "vault")
    return `${text.dated[category]} ${nameOf(puzzleId)}`;
  return game?.deal ? dealLabel(game.deal) : text.custom;
}

/** The length of each win, up to this one. Without the game's own list, the results stand in. */
function triesUpTo(win: Score, { puzzleId, game, progress }: Scene): (number | "…")[] {
  const length = win.moves.length;
  const all = game?.wins?.includes(length) ? game.wins : progress.results.lengthsOf(puzzleId);
  const tries = [...all.slice(0, Math.max(0, all.lastIndexOf(length))), length];
  if (tries.length <= MOST_TRIES) return tries;
  return [...tries.slice(0, 1), "…", ...tries.slice(2 - MOST_TRIES)];
}

/** It tells the best win, and gives away no move. */
function shareText(scene: Scene): string {
  const { puzzleId, score, progress } = scene;
  const [win] = [progress.results.best(puzzleId), score]
    .flatMap((it) => it ?? [])
    .sort(compareScores);
  const result = win && [
    `${triesUpTo(win, scene).join(" → ")} ${BADGES[rankOf(win)]}`,
    describeWin(win),
  ];
  const link = new URL(addressOf(puzzleId, win ? [`beat=${win.moves.length}`] : []));
  // A publisher names the game's own page where each upload gets a new address.
  const home = document.querySelector<HTMLLinkElement>("link[rel=canonical]")?.href ?? link;
  const shared = Object.assign(new URL(home), { search: link.search, hash: link.hash });
  const lines = [
    `Open the Lock · ${lockLabel(scene)}`,
    ...(result ?? []),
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
