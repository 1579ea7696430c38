// The buttons that download a figure's pictures.

import texts from "texts:workbench";
import { h, write } from "../../elements/shared/dom.js";
import { byId, download, pageLanguage } from "../shared/helpers.js";
import { DEFAULT_ALGORITHMS, type Figure } from "./figure.js";
import { routeFile, treeFile } from "./pictures.js";

type Algorithm = "bfs" | "bidirectional" | "dfs" | "greedy" | "astar";

/** A lock has a button for its route, and a search view one for each tree. An unsound figure has none. */
export function offerDownloads(
  figure: Figure | undefined,
  lang: string,
  stepOf: () => number,
): void {
  const [text, status] = [texts[pageLanguage()], byId("download-status")];
  write(status, "");
  byId("downloads").replaceChildren();
  if (!figure) return;
  const { puzzle, options } = figure;
  const [codes, title] = ["-", " → "].map((joint) => `${puzzle.start}${joint}${puzzle.target}`);
  const offer = (words: string, make: () => Promise<[name: string, file: string | undefined]>) => {
    const button = byId("downloads").appendChild(h("button", { type: "button" }, words));
    button.addEventListener("click", async () => {
      const [name, file] = await make();
      if (file) download(`${name}.svg`, file);
      write(status, file ? "" : figure.widget === "lock" ? text.noRoute : text.noTree);
    });
  };

  if (figure.widget === "lock") {
    offer(text.downloadRoute, async () => [`route-${codes}`, routeFile(figure, `${title}`)]);
    return;
  }
  for (const algorithm of (options.algorithm ?? DEFAULT_ALGORITHMS).split(" ") as Algorithm[]) {
    offer(`${text.downloadTree} ${text[algorithm]}`, async () => {
      const [step, { heuristic }] = [`${stepOf()}`, options];
      const attributes = { ...puzzle, algorithm, heuristic, step, lang };
      const file = await treeFile(attributes, `${text[algorithm]}: ${title}`);
      return [`tree-${algorithm}-${codes}-step-${step}`, file];
    });
  }
}
