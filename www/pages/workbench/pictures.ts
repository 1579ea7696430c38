// Figures that leave the browser: the tree and the picture of a route, as SVG files.

import { readLockOptions } from "../../elements/lock/options.js";
import { puzzleInput, type Written } from "../../elements/shared/attributes.js";
import { h, set, svg } from "../../elements/shared/dom.js";
import { routePicture } from "../../elements/shared/route-picture.js";
import { siteRules } from "../shared/site-rules.js";
import { TAGS } from "../shared/widgets.js";
import type { Figure } from "./figure.js";

/** Around a tree, in pixels. */
const MARGIN = 8;

/** The tree of one search at a step, as a widget of full width draws it on white. */
export async function treeFile(attributes: Written, title: string): Promise<string | undefined> {
  const widget = set(h(TAGS.search), { ...attributes, show: "tree", theme: "light" });
  set(widget, { "data-usual-text": true });
  widget.style.cssText =
    "position:fixed;top:0;right:100%;width:900px;visibility:hidden;--lock-background:#fff";
  document.body.append(widget);
  try {
    await widget.ready;
    const tree = widget.shadowRoot?.querySelector<SVGSVGElement>("[part=tree] svg");
    if (!tree?.querySelector("[data-code]")) return undefined;
    const { x, y, width, height } = tree.getBBox();
    const box = [x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN].map(Math.round);
    return standalone(tree, box, title);
  } finally {
    widget.remove();
  }
}

/** The figure's own route as far as it is legal, or else a shortest one. */
export function routeFile({ puzzle, options }: Figure, title: string): string | undefined {
  const written = puzzleInput(puzzle);
  const given = readLockOptions(options).route || "best";
  const rules = siteRules();
  const route =
    given === "best" ? rules.threadedRoute(written) : rules.threadedAttempt(written, given);
  const picture = route && routePicture(route, rules.readPinsAndGears(puzzle).pins);
  if (!picture) return undefined;
  // On a page these come from the styles around it.
  set(picture, { fill: "#1d2433", "font-family": "sans-serif" });
  for (const bead of picture.querySelectorAll("[fill^=var]")) set(bead, { fill: "#fff" });
  return standalone(picture, picture.getAttribute("viewBox")?.split(" ").map(Number) ?? [], title);
}

/** With a white ground, so that it can be read on any slide. */
function standalone(picture: SVGElement, box: number[], title: string): string {
  const [x, y, width, height] = box;
  set(picture, { viewBox: box.join(" "), width, height, "aria-hidden": null, role: "img" });
  picture.prepend(svg("title", {}, title), svg("rect", { x, y, width, height, fill: "#fff" }));
  return `${new XMLSerializer().serializeToString(picture)}\n`;
}
