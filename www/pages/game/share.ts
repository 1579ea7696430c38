// Shares the result of a daily or a vault.

import texts from "texts:site";
import { addressOf } from "../shared/address.js";
import { toClipboard } from "../shared/copy.js";
import { byId, pageLanguage } from "../shared/helpers.js";
import { kindOf, nameOf, puzzleAt } from "../shared/puzzle-id.js";
import { siteRules } from "../shared/site-rules.js";
import { toast } from "./notices.js";
import { rankOf } from "./scores.js";
import type { Result } from "./storage/records.js";
import { describeWin, words } from "./text.js";

const MOST_SQUARES = 20;
const BADGES = {
  flawless: "💎",
  optimal: "⭐",
  oneOver: "🔓",
  twoOver: "🔓",
  further: "🔓",
  helped: "💡",
};

/** The squares show which moves were best, and never what they were. */
export function shareLines(result: Result): string[] {
  const { place: puzzleId, moves } = result;
  const name =
    kindOf(puzzleId) === "vault" ? `Open the Lock · ${words().tabs.vault}` : "Open the Lock";
  const puzzle = puzzleAt(puzzleId);
  const history = { actions: moves.slice(0, MOST_SQUARES), undone: 0, hintsUsed: 0 };
  const verdicts = puzzle ? siteRules().verdicts(puzzle, history) : [];
  const squares = verdicts.map((verdict) => (verdict === "best" ? "🟩" : "⬜")).join("");
  return [
    `${name} ${nameOf(puzzleId)} ${squares}${moves.length > MOST_SQUARES ? "…" : ""}`,
    `${BADGES[rankOf(result)]} ${describeWin(result)}`,
  ];
}

/** By the device's share sheet, or else the clipboard, or else a box to copy from. */
export async function share(result: Result): Promise<void> {
  const link = location.protocol.startsWith("http") ? [addressOf(result.place, [])] : [];
  const text = [...shareLines(result), ...link].join("\n");
  if (await toShareSheet(text)) return;
  if (await toClipboard(text)) return toast(texts[pageLanguage()].copied);
  const box = byId<HTMLTextAreaElement>("sharing-box");
  box.value = text;
  byId<HTMLDialogElement>("sharing").showModal();
  box.select();
}

/** Returns whether the sheet was shown, even if the player then closed it. */
async function toShareSheet(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}
