// The numbers in the prose, computed by the engine that the reader is looking at.

import type { OpenTheLockSearchElement } from "../element.js";
import { byId } from "../site/helpers.js";
import { hastySearch } from "./hasty-search.js";

export function fillFigures(): void {
  const { distance, solve, trace } = OpenTheLock;
  const { start, target, deadEnds } = byId<OpenTheLockSearchElement>("walled");
  const leetcode = { digits: "0-9", swaps: false } as const;
  const figures: Record<string, string | number | null | undefined> = {
    classic: distance("1234", "2144"),
    layers: trace("1234", "4817")
      .layers.slice(0, 6)
      .map(({ size }) => size)
      .join(", "),
    bfs: solve("1234", "4817", { algorithm: "bfs" })?.visited,
    bidirectional: solve("1234", "4817", { algorithm: "bidirectional" })?.visited,
    hasty: hastySearch("11", "14").join(" → "),
    careful: solve("11", "14")?.path.join(" → "),
    shortcut: distance(start ?? "", target ?? "", leetcode),
    walled: distance(start ?? "", target ?? "", { ...leetcode, deadEnds }),
  };
  for (const slot of document.querySelectorAll<HTMLElement>("[data-figure]")) {
    slot.textContent = figures[slot.dataset.figure ?? ""]?.toLocaleString("en") ?? "?";
  }
}
