// Shares a lock, and the player's win of it.

import { write } from "../../elements/shared/dom.js";
import { addressOf } from "../shared/address.js";
import { levelAt } from "../shared/campaign.js";
import { copy } from "../shared/copy.js";
import { byId } from "../shared/helpers.js";
import { nameOf } from "../shared/puzzle-id.js";
import { dealInWords } from "./free-panel.js";
import type { Scene } from "./scene.js";
import { compareScores, rankOf, type Score } from "./scores.js";
import { campaignWords, describeWin, words } from "./text.js";

/** Of a longer story, the first try and the last few are told. */
const MOST_TRIES = 6;
const BADGES = {
  firstTry: "💎",
  optimal: "⭐",
  oneOver: "🔓",
  twoOver: "🔓",
  further: "🔓",
  helped: "💡",
};

function lockInWords({ kind, puzzleId, game }: Scene): string {
  const [text, level] = [words(), levelAt(puzzleId)];
  if (level) return text.level(level.number, campaignWords().levels[level.id]?.name ?? "");
  if (kind === "daily" || kind === "vault") return `${text.dated[kind]} ${nameOf(puzzleId)}`;
  return game?.deal ? dealInWords(game.deal) : text.custom;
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
    `Open the Lock · ${lockInWords(scene)}`,
    ...(result ?? []),
    ...(shared.protocol.startsWith("http") ? [shared.href] : []),
  ];
  return lines.join("\n");
}

/** A device's share sheet may have no way to copy, so the page's own dialog comes first. */
export function wireSharing(): void {
  const [box, status] = [byId<HTMLTextAreaElement>("sharing-box"), byId("sharing-status")];
  byId("sharing-copy").addEventListener("click", () => copy(box, status));
  byId("sharing-send").hidden = !navigator.share;
  byId("sharing-send").addEventListener("click", () =>
    navigator.share({ text: box.value }).catch((error: DOMException) => {
      if (error.name !== "AbortError") write(status, words().notSent);
    }),
  );
}

export function share(scene: Scene): void {
  byId<HTMLTextAreaElement>("sharing-box").value = shareText(scene);
  write(byId("sharing-status"), "");
  byId<HTMLDialogElement>("sharing").showModal();
  byId("sharing-copy").focus();
}
