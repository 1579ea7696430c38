// The room that a figure takes, so that a page can keep it free until the script arrives.

import { h, set } from "../dom.js";
import { type Figure, TAGS } from "./figure.js";

/** In pixels, on each side of `BREAKPOINT`. */
export interface Heights {
  narrow: number;
  wide: number;
}

/** The width below which the search stacks its parts. */
const BREAKPOINT = 600;
/** A widget's height depends on these alone, and not on its puzzle, font or language. */
const SHAPING = { lock: ["compact"], search: ["algorithm", "show", "quiz", "readonly"] };

function shapeOf({ widget, options }: Figure): [string, string][] {
  return SHAPING[widget].flatMap((name) => {
    const value = options[name];
    return value === undefined ? [] : [[name, value]];
  });
}

/** Asks a widget out of sight, so that the figures cannot drift from its styles. */
export async function measure(figure: Figure): Promise<Heights> {
  const probe = set(h(TAGS[figure.widget]), Object.fromEntries(shapeOf(figure)));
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
  if (narrow <= wide) return `${wide}px`;
  return `clamp(${wide}px,(${BREAKPOINT}px - ${width})*999,${narrow}px)`;
}

/** Its selector names the figure's shape, so that several snippets can share a page. */
export function reservingStyle(figure: Figure, heights: Heights): string {
  const shape = shapeOf(figure).map(([name, value]) =>
    value ? `[${name}=${JSON.stringify(value)}]` : `[${name}]`,
  );
  // Only padding takes a percentage from the container's width.
  const length = lengthOf(heights, "100%");
  const size = length.includes("%") ? `height:0;padding-bottom:${length}` : `height:${length}`;
  return `${TAGS[figure.widget]}${shape.join("")}:not(:defined){display:block;${size}}`;
}
