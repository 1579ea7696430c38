import texts from "texts:levels";
import { write } from "../dom.js";
import { byId, pageLanguage } from "../site/helpers.js";
import type { Destination } from "./destination.js";
import { LEVELS } from "./levels.js";
import type { Progress } from "./progress.js";
import { starsFor, starsInSymbols } from "./scores.js";
import { words } from "./text.js";
import { drawTiles } from "./tiles.js";

export function drawLevels(destination: Destination, progress: Progress): void {
  byId("levels").hidden = destination.kind !== "level";
  if (destination.kind !== "level") return;
  const results = progress.results();
  let total = 0;
  const tiles = LEVELS.map((level, index) => {
    const place = `level=${level.id}`;
    const stars = starsFor(results.get(place));
    total += stars;
    const description = `${texts[pageLanguage()].levels[level.id]?.name}, ${words().stars(stars)}`;
    return {
      place,
      face: `${index + 1}`,
      mark: starsInSymbols(stars),
      description,
      isWon: stars > 0,
    };
  });
  drawTiles(byId("level-list"), tiles, destination.place);
  write(byId("star-total"), `★ ${total} / ${3 * LEVELS.length}`);
}
