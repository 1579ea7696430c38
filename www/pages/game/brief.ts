// The text around the lock: the title and tip above it, the Next button, and the rules below.

import { h, set, write } from "../../elements/shared/dom.js";
import { isOff } from "../shared/address.js";
import { dateInWords } from "../shared/calendar.js";
import { type Level, levelAt, levelsOf } from "../shared/campaign.js";
import { byId, pageLanguage } from "../shared/helpers.js";
import { type DatedKind, nameOf } from "../shared/puzzle-id.js";
import { recordAt } from "./dealing.js";
import { emblem } from "./emblems.js";
import { dealInWords } from "./free-panel.js";
import { nextPuzzle } from "./next-puzzle.js";
import type { Scene } from "./scene.js";
import { campaignWords, describeWin, words } from "./text.js";

interface Brief {
  title: string;
  tip: string;
  /** The name of its emblem and its colour. */
  skin: string;
  /** A button's words, and the query that it goes to. `share` is not a query. */
  aside?: [string, string];
}

function compose(scene: Scene): Brief {
  const { kind, fault, isEarly, state } = scene;
  const text = words();
  const isDated = kind === "daily" || kind === "vault";
  if (fault && isEarly && isDated) {
    return { title: text.early, tip: fault(), skin: kind, aside: [text.today[kind], kind] };
  }
  if (!state) {
    const tip = fault?.() ?? text.brokenTip;
    return { title: text.broken, tip, skin: kind, aside: [text.fixed.newPuzzle, "new"] };
  }
  const level = levelAt(scene.puzzleId);
  if (level) return ofLevel(scene, level);
  return isDated ? ofDay(scene, kind) : ofFreePlay(scene);
}

function ofLevel(scene: Scene, { id, puzzleId, number, chapter: skin }: Level): Brief {
  const { score, endsChapter, progress } = scene;
  const [text, { chapters, levels }] = [words(), campaignWords()];
  const [chapter, level] = [chapters[skin], levels[id]];
  if (endsChapter && chapter) {
    return { title: text.chapterDone(chapter.name), tip: chapter.closing, skin };
  }
  // The lock itself states the goal, so a level without a tip shows the player's progress.
  const [best, all] = [progress.results.best(puzzleId), levelsOf(skin)];
  const won = all.filter((each) => progress.results.isWon(each.puzzleId)).length;
  const standing = best
    ? text.best(describeWin(best))
    : text.chapterSoFar(chapter?.name ?? "", won, all.length);
  const tip = score ? describeWin(score) : (level?.tip ?? standing);
  return { title: text.level(number, level?.name ?? ""), tip, skin };
}

function ofDay({ puzzleId, today, progress, game, score }: Scene, skin: DatedKind): Brief {
  const [text, date] = [words(), nameOf(puzzleId)];
  const year = date.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  const format = { weekday: "short", day: "numeric", month: "short", year } as const;
  const title = `${text.tabs[skin]} · ${dateInWords(date, pageLanguage(), format)}`;
  const best = progress.results.best(puzzleId);
  if (best) {
    const isOnLock = score?.helped === best.helped && score.moves.join() === best.moves.join();
    const tip = isOnLock ? describeWin(best) : text.best(describeWin(best));
    return { title, tip, skin, aside: [text.share, "share"] };
  }
  if (date >= today) return { title, tip: text.datedTips[skin], skin };
  if (game?.onTime) return { title, tip: text.stillCounts, skin };
  return { title, tip: text.pastTip, skin, aside: [text.today[skin], skin] };
}

function ofFreePlay({ game, score, progress }: Scene): Brief {
  const text = words();
  const aside: Brief["aside"] = [text.another, "new"];
  if (!game?.deal) {
    const tip = score ? describeWin(score) : text.customTip;
    return { title: text.custom, tip, skin: "free", aside };
  }
  const { solved, optimal } = recordAt(game.deal, progress);
  const tip = score ? describeWin(score) : text.record(solved, optimal);
  return { title: dealInWords(game.deal), tip, skin: "free", aside };
}

/** Only the rules that are true of this lock. */
function rulesOf({ attributes }: Scene): string[] {
  const { rules } = words();
  // The lock has accepted each list, but `[]` or a space is an empty one.
  const hasAny = (list = "") => /\p{Nd}/u.test(list);
  return [
    isOff(attributes.swaps) ? rules.turn : rules.turnOrSwap,
    hasAny(attributes.pins) && rules.pins,
    hasAny(attributes.gears) && rules.gears,
    hasAny(attributes["dead-ends"]) && rules.deadEnds,
  ].flatMap((rule) => rule || []);
}

export function drawBrief(scene: Scene): void {
  const { puzzleId, today, progress, state, endsChapter } = scene;
  const { title, tip, skin, aside } = compose(scene);
  document.title = `${title} · Open the Lock`;
  set(document.body, { "data-skin": skin, "data-celebrating": endsChapter });
  byId("emblem").replaceChildren(emblem(skin));
  write(byId("title"), title);
  write(byId("tip"), tip);
  write(set(byId("aside"), { hidden: !aside, value: aside?.[1] }), aside?.[0] ?? "");

  const { kind, query } = nextPuzzle(
    puzzleId,
    today,
    progress.bookmark("level"),
    progress.results.isWon,
  );
  write(set(byId("next"), { value: query }), words().next[kind]);
  byId("rules").replaceChildren(
    ...(state ? rulesOf(scene) : []).map((rule) => h("span", {}, rule)),
  );
}
