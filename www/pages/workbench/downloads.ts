// The buttons that download a figure's pictures.

import texts from "texts:workbench";
import { SEARCH_OPTIONS } from "../../elements/search/options.js";
import { readAttributes } from "../../elements/shared/attributes.js";
import { h, write } from "../../elements/shared/dom.js";
import { byId, download, pageLanguage } from "../shared/helpers.js";
import type { Figure } from "./figure.js";
import { routeFile, treeFile } from "./pictures.js";

/** A lock has a button for its route, and a search view one for each tree. A figure with an error has none. */
export function offerDownloads(
  figure: Figure | undefined,
  lang: string,
  stepOf: () => number,
): void {
  const text = texts[pageLanguage()];
  const status = byId("download-status");
  write(status, "");
  byId("downloads").replaceChildren();
  if (!figure) return;
  const { puzzle, options } = figure;
  const codes = `${puzzle.start}-${puzzle.target}`;
  const title = `${puzzle.start} → ${puzzle.target}`;
  const offer = (label: string, make: () => Promise<[name: string, file: string | undefined]>) => {
    const button = byId("downloads").appendChild(h("button", { type: "button" }, label));
    button.addEventListener("click", async () => {
      const [name, file] = await make();
      if (file) download(`${name}.svg`, file);
      write(status, file ? "" : figure.widget === "lock" ? text.noRoute : text.noTree);
    });
  };

  if (figure.widget === "lock") {
    offer(text.downloadRoute, async () => [`route-${codes}`, routeFile(figure, title)]);
    return;
  }
  const { algorithm: algorithms, heuristic } = readAttributes(SEARCH_OPTIONS, options);
  for (const algorithm of algorithms) {
    offer(`${text.downloadTree} ${text[algorithm]}`, async () => {
      const step = `${stepOf()}`;
      const attributes = { ...puzzle, algorithm, heuristic, step, lang };
      const file = await treeFile(attributes, `${text[algorithm]}: ${title}`);
      return [`tree-${algorithm}-${codes}-step-${step}`, file];
    });
  }
}
