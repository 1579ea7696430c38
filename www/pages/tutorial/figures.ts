// The numbers in the prose. Each is worked out from the widget that it describes, as it stands.

import type { OpenTheLockSearchElement } from "../../element.js";
import { puzzleInput } from "../../elements/shared/attributes.js";
import { set, write } from "../../elements/shared/dom.js";
import { grouped } from "../../text/language.js";
import { byId } from "../shared/helpers.js";
import { hastySearch } from "./hasty-search.js";
import { finishStep } from "./progress.js";
import { text } from "./text.js";

function puzzleOn(id: string) {
  const { start, target, rules } = OpenTheLock.readPuzzle(puzzleInput(byId(id)));
  return [start, target, rules] as const;
}

function fill(figures: Record<string, string | number | null | undefined>): void {
  for (const [name, value] of Object.entries(figures)) {
    for (const slot of document.querySelectorAll(`[data-figure="${name}"]`)) {
      write(slot, typeof value === "number" ? grouped(value) : (value ?? "?"));
    }
  }
}

/** The pairing method's answer. It ignores every rule except the digits and the swaps. */
function paired(id: string): number | null {
  const [start, target, { digits, swaps }] = puzzleOn(id);
  return OpenTheLock.distance(start, target, { digits, swaps });
}

/** The only map that the reader can change. */
function fillWalled(): void {
  const [start, target, rules] = puzzleOn("walled");
  const moves = OpenTheLock.distance(start, target, rules);
  const { deadEnds } = byId<OpenTheLockSearchElement>("walled");
  const isTrivial = deadEnds.includes(start) || deadEnds.includes(target);
  fill({ shortcut: paired("walled"), walled: isTrivial ? text.wallIn : text.truth(moves) });
  if (moves === null && !isTrivial) finishStep(byId("walled"));
}

/** Side by side on a phone, two maps would have cells too small for a finger. */
function fitWalled(): void {
  const phone = matchMedia("(max-width: 40em)");
  const fit = () => set(byId("walled"), { algorithm: phone.matches && "bidirectional" });
  phone.addEventListener("change", fit);
  fit();
}

export function fillFigures(): void {
  const { distance, solve, trace } = OpenTheLock;
  const [start, target] = puzzleOn("race");
  const [from, to] = puzzleOn("careful");
  const hasty = hastySearch(from, to);
  byId("hasty").setAttribute("route", hasty.moves.join(" "));
  const sizes = trace(start, target).layers.map(({ size }) => size);
  fill({
    classic: distance(...puzzleOn("first")),
    layers: sizes.slice(0, 6).join(", "),
    bfs: solve(start, target, { algorithm: "bfs" })?.visited,
    bidirectional: solve(start, target, { algorithm: "bidirectional" })?.visited,
    hasty: hasty.path.join(" → "),
    careful: solve(from, to)?.path.join(" → "),
    paired: paired("pinned"),
    pinned: distance(...puzzleOn("pinned")),
    geared: distance(...puzzleOn("geared")),
  });
  fitWalled();
  fillWalled();
  new MutationObserver(fillWalled).observe(byId("walled"), { attributeFilter: ["dead-ends"] });
}
