// Where the player stands, in words.

import { type Level, levelAt, levelsOf } from "../shared/campaign.js";
import { isToday } from "../shared/puzzle-id.js";
import { siteRules } from "../shared/site-rules.js";
import { recordAt } from "./dealing.js";
import type { Scene } from "./scene.js";
import { scoreOf, type Win } from "./scores.js";
import type { Progress } from "./storage/progress.js";
import { isDayDone } from "./tabs.js";
import { campaignText, pageText } from "./text.js";

/** So many first wins are each told the rule of results, even if they are perfect. */
const WINS_TO_TEACH = 3;
/** With more wins than this, a list gives the first and the last few. */
const MOST_LENGTHS = 4;

/** The lock itself states the result, so this says only what the lock cannot know. */
export function tipAfterWin({ puzzleId, win, beat, progress, game, today }: Scene): string {
  const text = pageText();
  const level = levelAt(puzzleId);
  const best = progress.results.best(puzzleId);
  if (win && beat) return text.against(beat, win.moves.length, win.helped);
  if (win && best && siteRules().isBetterWin(best, win)) return describeBest(best);
  if (isToday(puzzleId) && isDayDone(today, progress)) return text.comeBack;
  if (!scoreOf(win)?.perfect || progress.results.count <= WINS_TO_TEACH) return text.rule;
  if (level) return chapterSoFar(level, progress);
  return game?.deal ? describeRecord(game.deal, progress) : text.sendIt;
}

export function describeBest({ moves, helped }: Win): string {
  return pageText().best(moves.length, helped);
}

export function chapterSoFar({ chapter }: Level, { results }: Progress): string {
  const all = levelsOf(chapter);
  const won = all.filter(({ puzzleId }) => results.isWon(puzzleId)).length;
  return pageText().chapterSoFar(campaignText().chapters[chapter]?.name ?? "", won, all.length);
}

export function describeRecord(deal: string, progress: Progress): string {
  const { solved, optimal } = recordAt(deal, progress);
  return pageText().record(solved, optimal);
}

/** Such as "11 → 9 → 6". */
export function lengthsOf(wins: Win[]): string {
  const all = wins
    .map(({ moves }) => moves.length)
    .filter((length, index, lengths) => length !== lengths[index - 1]);
  return (all.length > MOST_LENGTHS ? [all[0], "…", ...all.slice(-2)] : all).join(" → ");
}
