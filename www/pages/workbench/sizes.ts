// The room that a figure takes, so that a page can keep it free until the script arrives.

import type { Written } from "../../elements/shared/attributes.js";
import { h, set } from "../../elements/shared/dom.js";
import { TAGS } from "../shared/widgets.js";
import type { Figure } from "./figure.js";

/** In pixels, on each side of `BREAKPOINT`. */
export interface Heights {
  narrow: number;
  wide: number;
}

/** The width below which the search stacks its parts. */
const BREAKPOINT = 600;
/** A search of more dials has no map, and longer lists. */
const MAPPED_DIALS = 4;
/** Only roughly, since an exercise follows its text and the window. */
const EXERCISE = { narrow: 624, wide: 624 };
/** A widget's height depends on these and on the number of dials, and never on its typeface or language. */
const SHAPING = {
  lock: ["compact"],
  search: ["algorithm", "show", "quiz", "questions", "readonly"],
  exercise: [],
};

function shapeOf({ widget, puzzle, options }: Figure): [string, string][] {
  const shape = SHAPING[widget].map((name) => [name, options[name]]);
  if (widget === "search" && dialsOf(puzzle) > MAPPED_DIALS) shape.push(["start", puzzle.start]);
  return shape.filter((pair): pair is [string, string] => pair[1] !== undefined);
}

function dialsOf({ start = "" }: Written): number {
  return OpenTheLock.readPuzzle({ start, target: start, digits: "0-9" }).start.length;
}

/** Measures a hidden widget, so that the sizes always match its styles. */
export async function measure(figure: Figure): Promise<Heights> {
  if (figure.widget === "exercise") return EXERCISE;
  const shape = Object.fromEntries(shapeOf(figure));
  // With the start as its target, it has nothing to search.
  const probe = set(h(TAGS[figure.widget]), { ...shape, target: shape.start, digits: "0-9" });
  set(probe, { "data-usual-text": true });
  probe.style.cssText = "position:fixed;top:0;right:100%;visibility:hidden";
  document.body.append(probe);
  await probe.ready;
  const heightAt = (width: number) => {
    probe.style.width = `${width}px`;
    return probe.offsetHeight;
  };
  const heights = { narrow: heightAt(BREAKPOINT - 1), wide: heightAt(BREAKPOINT) };
  probe.remove();
  return heights;
}

/** A CSS length that steps from one height to the other as `width`, a CSS length, grows. */
export function lengthOf({ narrow, wide }: Heights, width: string): string {
  if (narrow === wide) return `${wide}px`;
  if (narrow < wide) return `clamp(${narrow}px,(${width} - ${BREAKPOINT - 1}px)*999,${wide}px)`;
  return `clamp(${wide}px,(${BREAKPOINT}px - ${width})*999,${narrow}px)`;
}

/** Its selector names the figure's shape, so that several snippets can share a page. */
export function reservingStyle(figure: Figure, heights: Heights): string {
  const shape = shapeOf(figure).map(([name, value]) =>
    value ? `[${name}=${JSON.stringify(value)}]` : `[${name}]`,
  );
  // Only padding takes a percentage from the container's width. Every search uses it, so that its
  // rule overrides that of a plainer one on the same page, and does not add to it.
  const length = lengthOf(heights, "100%");
  const size =
    figure.widget === "search" ? `height:0;padding-bottom:${length}` : `height:${length}`;
  return `${TAGS[figure.widget]}${shape.join("")}:not(:defined){display:block;${size}}`;
}
