// The list of chapters. Only the current one is unfolded.

import { h, set, write } from "../../elements/shared/dom.js";
import { resultInWords } from "../../elements/shared/result-mark.js";
import { CHAPTERS, LEVELS, type Level, levelAt, levelsOf } from "../shared/campaign.js";
import { byId, pageLanguage } from "../shared/helpers.js";
import { emblem } from "./emblems.js";
import type { Scene } from "./scene.js";
import { scoreOf } from "./scores.js";
import type { Results } from "./storage/results.js";
import { campaignText, pageText, writeWithBulbs } from "./text.js";
import { drawTiles, markOf, type Tile } from "./tiles.js";

/** Such as "7 / 18". */
export function starsOf(levels: Level[], results: Results): string {
  const scores = levels.map(({ puzzleId }) => scoreOf(results.best(puzzleId)));
  const stars = scores.reduce((sum, score) => sum + (score?.stars ?? 0), 0);
  return `${stars} / ${3 * levels.length}`;
}

export class LevelsPanel {
  readonly #chapters = CHAPTERS.map((id) => {
    const name = h("b");
    const stars = h("small");
    const bar = h("i");
    const list = h("ol", "tiles");
    const summary = h("summary", {}, h("span", "emblem", emblem(id)), name, stars, bar);
    const drawer = h("details", { class: "chapter", "data-skin": id }, summary, list);
    return { id, levels: levelsOf(id), name, stars, bar, list, drawer };
  });
  #currentChapter: string | undefined;

  constructor() {
    byId("chapters").append(...this.#chapters.map(({ drawer }) => drawer));
  }

  draw({ puzzleId: current, progress: { results } }: Scene): void {
    const currentChapter = levelAt(current)?.chapter;
    for (const { id, levels, name, stars, bar, list, drawer } of this.#chapters) {
      const won = levels.filter(({ puzzleId }) => results.isWon(puzzleId)).length;
      // Only on a change of chapter, so that what the player has unfolded stays so.
      if (currentChapter !== this.#currentChapter) drawer.open = id === currentChapter;
      set(drawer, { "data-done": won === levels.length });
      write(name, campaignText().chapters[id]?.name ?? "");
      write(stars, `★ ${starsOf(levels, results)}`);
      bar.style.setProperty("--won", `${(100 * won) / levels.length}%`);
      drawTiles(
        list,
        levels.map((level) => tileOf(level, results)),
        current,
      );
    }
    this.#currentChapter = currentChapter;
    write(byId("star-total"), `★ ${starsOf(LEVELS, results)}`);
    writeWithBulbs(byId("star-rule"), pageText().starRule);
    byId("finale").hidden = !LEVELS.every(({ puzzleId }) => results.isWon(puzzleId));
  }
}

function tileOf({ id, puzzleId, number }: Level, results: Results): Tile {
  const score = scoreOf(results.best(puzzleId));
  const words = [number, campaignText().levels[id]?.name];
  if (score) words.push(resultInWords(score, pageLanguage()));
  return {
    puzzleId,
    label: words.join(", "),
    isWon: !!score,
    isBrass: !!score?.perfect,
    content: () => [h("b", {}, `${number}`), markOf(score)],
  };
}
