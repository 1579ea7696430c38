// The box that a search tree is drawn in: its size, its scrolling, its keys, and unfolding a branch.

import { h, isShortcut, set } from "../shared/dom.js";
import { isPrinting } from "../shared/host-page.js";
import type { Actions, Scene } from "./scene.js";
import type { Direction, DrawnTree, Search } from "./search.js";
import { type Box, geometryInBox } from "./tree-geometry.js";
import { priorityLetter, type TreeFrame, TreePicture } from "./tree-picture.js";

/** The columns that a reader can scroll through. */
const SCROLLED_COLUMNS = 32;
/** Kept free under the tree, in pixels, so that nothing moves when a scroll bar comes. */
const SCROLL_BAR = 8;

/** In the start's tree. The target's is its mirror image. */
const ARROWS: Record<string, [Direction, mirrored: Direction]> = {
  ArrowLeft: ["parent", "child"],
  ArrowRight: ["child", "parent"],
  ArrowUp: ["above", "above"],
  ArrowDown: ["below", "below"],
};

export class SearchTree {
  readonly #picture = new TreePicture();
  readonly surface = h(
    "div",
    { class: "tree", tabindex: 0, role: "application", part: "tree" },
    this.#picture.element,
  );
  readonly element = h("div", "figure", this.surface);
  #box: Box = { width: 0, height: 0, font: 0 };
  #shown: { scene: Scene; search: Search } | undefined;
  #drawn: { key: unknown[]; frame: TreeFrame } | undefined;
  /** The code whose branch the reader has opened, until the search moves on. */
  #unfolded = "";

  constructor(private readonly actions: Actions) {
    this.surface.addEventListener("keydown", (event) => this.#onKey(event));
    this.surface.addEventListener("click", ({ target }) => {
      const { code, unfolds } =
        (target as Element).closest<SVGElement>("[data-code], [data-unfolds]")?.dataset ?? {};
      this.#unfold(code ?? unfolds ?? "");
    });
    this.surface.addEventListener("focus", () => {
      const { pointed, start } = this.#shown?.scene ?? {};
      const isByKey = this.surface.matches(":focus-visible");
      if (isByKey && !pointed) actions.point(this.#drawn?.frame.tree.focus ?? start ?? "", true);
    });
  }

  #unfold(code: string): void {
    this.#unfolded = code;
    this.actions.point(code, true);
    this.actions.redraw();
  }

  #onKey(event: KeyboardEvent): void {
    if (!this.#shown || !this.#drawn || isShortcut(event)) return;
    const { scene, search } = this.#shown;
    const { step, start, target, pointed } = scene;
    const drawn = this.#drawn.frame.tree.nodes.find(({ code }) => code === pointed);
    const found = drawn ?? search.lookUp(pointed, step) ?? search.lookUp(start, step);
    const direction = ARROWS[event.key]?.[found?.side === "target" ? 1 : 0];
    if (event.key === "Home") this.#unfold(start);
    else if (event.key === "End") {
      this.#unfold(search.lookUp(target, step) ? target : (search.current(step) ?? start));
    } else if (event.key === "Enter" || event.key === " ") {
      if (scene.isMappable && !event.repeat) this.actions.toggleDeadEnd(pointed);
    } else if (direction && found) {
      const { rows } = this.#drawn.frame.geometry;
      this.#unfold(search.beside(step, rows, found.code, direction) ?? found.code);
    } else return;
    event.preventDefault();
  }

  measure(): void {
    const { offsetWidth: width, offsetHeight } = this.surface;
    const font = Number.parseFloat(getComputedStyle(this.surface).fontSize);
    this.#box = { width, height: offsetHeight - SCROLL_BAR, font };
  }

  draw(scene: Scene, search: Search): void {
    const { text, palette } = scene;
    const stepOf = ({ step }: Scene) => Math.min(step, search.outline.steps);
    if (this.#shown?.search !== search || stepOf(this.#shown.scene) !== stepOf(scene))
      this.#unfolded = "";
    this.#shown = { scene, search };
    set(this.surface, { "aria-label": text.tree.name(text[search.algorithm]) });
    if (!this.#box.width) return;

    const colours = `${palette.paper}${palette.ink}`;
    const key = [search, stepOf(scene), this.#box, this.#unfolded, colours, text, isPrinting()];
    if (!this.#drawn?.key.every((part, index) => part === key[index])) {
      this.#drawn = { key, frame: this.#frame(scene, search) };
      this.#picture.draw(this.#drawn.frame);
      this.#scrollToFocus(this.#drawn.frame);
    }
    this.#picture.drawTrail(this.#drawn.frame, scene);
  }

  #frame(scene: Scene, search: Search): TreeFrame {
    const letter = priorityLetter(search);
    const geometry = geometryInBox(this.#box, search.outline.tree, scene.start.length, !!letter);
    const { rows, inView } = geometry;
    // Paper does not scroll, so there the middle of a deep tree is folded away.
    const inAll = isPrinting() ? inView : SCROLLED_COLUMNS;
    const laidOut = search.tree(scene.step, { rows, inView, inAll }, this.#unfolded);
    const canStep = scene.options.shows.controls || scene.options.isQuiz;
    const tree = canStep ? laidOut : withoutEmptyColumns(laidOut);
    geometry.fit(tree);
    return { tree, geometry, scene, letter };
  }

  /** Scrolls as little as it can to show the focused code, with its parent and its children. */
  #scrollToFocus({ tree, geometry }: TreeFrame): void {
    const isWider = tree.columns.some(({ column }) => geometry.x(column) > geometry.box.width);
    set(this.surface, { "data-scrolls": isWider });
    if (tree.width <= geometry.inView) return;
    const column = tree.nodes.find(({ code }) => code === tree.focus)?.column ?? 0;
    const least = geometry.x(column + 1) + geometry.reach - geometry.box.width;
    const most = geometry.x(column - 1) - geometry.reach;
    this.surface.scrollLeft = Math.max(least, Math.min(most, this.surface.scrollLeft));
  }
}

/** A layout keeps columns for the layers to come, which the reader of a frozen step never sees. */
function withoutEmptyColumns(tree: DrawnTree): DrawnTree {
  const used = tree.columns.map(({ column }) => column).sort((one, other) => one - other);
  const closeUp = <Part extends { column: number }>(part: Part): Part => ({
    ...part,
    column: used.indexOf(part.column),
  });
  const { nodes, columns } = tree;
  return { ...tree, nodes: nodes.map(closeUp), columns: columns.map(closeUp), width: used.length };
}
