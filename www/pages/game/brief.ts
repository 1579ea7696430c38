// What stands round the lock: where you are and one tip above it, Next on it, and its rules below.

import { h, set, write } from "../../elements/shared/dom.js";
import { isOff } from "../shared/address.js";
import { dateInWords } from "../shared/calendar.js";
import { type Level, levelAt, levelsOf } from "../shared/campaign.js";
import { byId, pageLanguage } from "../shared/helpers.js";
import { type DatedKind, nameOf } from "../shared/puzzle-id.js";
import { recordAt } from "./dealing.js";
import { emblem } from "./emblems.js";
import { dealInWords } from "./free-panel.js";
import { onwardFrom } from "./next-puzzle.js";
import type { Scene } from "./scene.js";
import { campaignWords, storyOf, words } from "./text.js";

interface Brief {
  title: string;
  tip: string;
  /** The name of its emblem and its colour. */
  look: string;
  /** A button's words, and the query that it goes to. `share` is not a query. */
  aside?: [string, string];
}

function compose(scene: Scene): Brief {
  const { kind, fault, isEarly, state } = scene;
  const text = words();
  const isDated = kind === "daily" || kind === "vault";
  if (fault && isEarly && isDated) {
    return { title: text.early, tip: fault(), look: kind, aside: [text.today[kind], kind] };
  }
  if (!state) {
    const tip = fault?.() ?? text.brokenTip;
    return { title: text.broken, tip, look: kind, aside: [text.fixed.newPuzzle, "new"] };
  }
  const level = levelAt(scene.place);
  if (level) return ofLevel(scene, level);
  return isDated ? ofDay(scene, kind) : ofFreePlay(scene);
}

function ofLevel(scene: Scene, { id, place, number, chapter: look }: Level): Brief {
  const { score, endsChapter, progress } = scene;
  const [text, { chapters, levels }] = [words(), campaignWords()];
  const [chapter, level] = [chapters[look], levels[id]];
  if (endsChapter && chapter) {
    return { title: text.chapterDone(chapter.name), tip: chapter.closing, look };
  }
  // The lock itself states the goal, so a level without a tip says where the player stands.
  const [best, all] = [progress.results.best(place), levelsOf(look)];
  const won = all.filter((each) => progress.results.isWon(each.place)).length;
  const standing = best
    ? text.best(storyOf(best))
    : text.chapterSoFar(chapter?.name ?? "", won, all.length);
  const tip = score ? storyOf(score) : (level?.tip ?? standing);
  return { title: text.level(number, level?.name ?? ""), tip, look };
}

function ofDay({ place, today, progress, game, score }: Scene, look: DatedKind): Brief {
  const [text, date] = [words(), nameOf(place)];
  const year = date.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  const format = { weekday: "short", day: "numeric", month: "short", year } as const;
  const title = `${text.tabs[look]} · ${dateInWords(date, pageLanguage(), format)}`;
  const best = progress.results.best(place);
  if (best) {
    const isOnLock = score?.helped === best.helped && score.moves.join() === best.moves.join();
    const tip = isOnLock ? storyOf(best) : text.best(storyOf(best));
    return { title, tip, look, aside: [text.share, "share"] };
  }
  if (date >= today) return { title, tip: text.datedTips[look], look };
  if (game?.onTime) return { title, tip: text.stillCounts, look };
  return { title, tip: text.pastTip, look, aside: [text.today[look], look] };
}

function ofFreePlay({ game, score, progress }: Scene): Brief {
  const text = words();
  const aside: Brief["aside"] = [text.another, "new"];
  if (!game?.deal) {
    const tip = score ? storyOf(score) : text.customTip;
    return { title: text.custom, tip, look: "free", aside };
  }
  const { solved, optimal } = recordAt(game.deal, progress);
  const tip = score ? storyOf(score) : text.record(solved, optimal);
  return { title: dealInWords(game.deal), tip, look: "free", aside };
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
  const { place, today, progress, state, endsChapter } = scene;
  const { title, tip, look, aside } = compose(scene);
  document.title = `${title} · Open the Lock`;
  set(document.body, { "data-look": look, "data-occasion": endsChapter });
  byId("emblem").replaceChildren(emblem(look));
  write(byId("title"), title);
  write(byId("tip"), tip);
  write(set(byId("aside"), { hidden: !aside, value: aside?.[1] }), aside?.[0] ?? "");

  const { kind, query } = onwardFrom(
    place,
    today,
    progress.bookmark("level"),
    progress.results.isWon,
  );
  write(set(byId("next"), { value: query }), words().next[kind]);
  byId("rules").replaceChildren(
    ...(state ? rulesOf(scene) : []).map((rule) => h("span", {}, rule)),
  );
}
