// The title and the tip above the lock.

import { set, write } from "../../elements/shared/dom.js";
import { addDays, dateInWords } from "../shared/calendar.js";
import { type Level, levelAt } from "../shared/campaign.js";
import { byId, pageLanguage } from "../shared/helpers.js";
import { type DatedCategory, nameOf } from "../shared/puzzle-id.js";
import { emblem } from "./emblems.js";
import { dealLabel } from "./free-panel.js";
import type { Scene } from "./scene.js";
import { chapterSoFar, describeBest, describeRecord, tipAfterWin } from "./standing.js";
import { campaignText, pageText, writeWithBulbs } from "./text.js";

interface Brief {
  title: string;
  tip: string;
  /** The name of its emblem and its colour. */
  skin: string;
  /** The button beside the title. Its action is a query to go to, or `share`. */
  aside?: [label: string, action: string];
}

function compose(scene: Scene): Brief {
  const { category, fault, isEarly, isEngineFailure, state } = scene;
  const text = pageText();
  const isDated = category === "daily" || category === "vault";
  if (fault && isEarly && isDated) {
    return {
      title: text.early,
      tip: fault(),
      skin: category,
      aside: [text.today[category], category],
    };
  }
  if (!state) {
    const tip = fault?.() ?? text.brokenTip;
    const title = isEngineFailure ? text.notOpened : text.broken;
    return { title, tip, skin: category, aside: [text.fixed.newPuzzle, "new"] };
  }
  const level = levelAt(scene.puzzleId);
  const brief = level
    ? ofLevel(scene, level)
    : isDated
      ? ofDay(scene, category)
      : ofFreePlay(scene);
  const { win, beat, endsChapter } = scene;
  if (win) {
    const tip = endsChapter ? brief.tip : tipAfterWin(scene);
    return { ...brief, tip, aside: [text.share, "share"] };
  }
  return beat
    ? { title: brief.title, tip: text.challenge(beat, state.optimal), skin: brief.skin }
    : brief;
}

function ofLevel({ endsChapter, progress }: Scene, level: Level): Brief {
  const text = pageText();
  const skin = level.chapter;
  const chapter = campaignText().chapters[skin];
  const names = campaignText().levels[level.id];
  if (endsChapter && chapter) {
    return { title: text.chapterDone(chapter.name), tip: chapter.closing, skin };
  }
  // The lock itself states the goal, so a level without a tip shows the player's progress.
  const best = progress.results.best(level.puzzleId);
  const standing = best ? describeBest(best) : chapterSoFar(level, progress);
  return { title: text.level(level.number, names?.name ?? ""), tip: names?.tip ?? standing, skin };
}

function ofDay({ puzzleId, today, progress }: Scene, skin: DatedCategory): Brief {
  const text = pageText();
  const date = nameOf(puzzleId);
  const year = date.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  const format = { weekday: "short", day: "numeric", month: "short", year } as const;
  const title = `${text.dated[skin]} · ${dateInWords(date, pageLanguage(), format)}`;
  const best = progress.results.best(puzzleId);
  if (best) return { title, tip: describeBest(best), skin, aside: [text.share, "share"] };
  if (date >= today) {
    const other = skin === "daily" ? "vault" : "daily";
    return { title, tip: text.datedTips[skin], skin, aside: [text.dated[other], other] };
  }
  const stillCounts = date === addDays(today, -1) && progress.canStillCount(puzzleId);
  if (stillCounts) return { title, tip: text.stillCounts, skin };
  return { title, tip: text.pastTip, skin, aside: [text.today[skin], skin] };
}

function ofFreePlay({ game, progress }: Scene): Brief {
  const text = pageText();
  const skin = "free";
  if (!game?.deal)
    return { title: text.custom, tip: text.sendIt, skin, aside: [text.share, "share"] };
  const tip = describeRecord(game.deal, progress);
  return { title: dealLabel(game.deal), tip, skin, aside: [text.another, "new"] };
}

export function drawBrief(scene: Scene): void {
  const { title, tip, skin, aside } = compose(scene);
  document.title = `${title} · Open the Lock`;
  set(document.body, { "data-skin": skin, "data-celebrating": scene.endsChapter });
  set(byId("lock"), { "data-vault": scene.category === "vault" });
  byId("emblem").replaceChildren(emblem(skin));
  write(byId("title"), title);
  writeWithBulbs(byId("tip"), tip);
  write(set(byId("aside"), { hidden: !aside, value: aside?.[1] }), aside?.[0] ?? "");
}
