// Puts the parts together. Each is built when it is first shown.

import { cssColour } from "../shared/colour.js";
import { h, set } from "../shared/dom.js";
import { Legend, Pointer } from "./footer.js";
import { lettering } from "./palette.js";
import { Panel } from "./panel.js";
import type { Actions, Scene } from "./scene.js";
import { Timeline } from "./timeline.js";
import { reading } from "./words.js";

export class View {
  #timeline: Timeline | undefined;
  #panels: Panel[] = [];
  #pointer: Pointer | undefined;
  #legend: Legend | undefined;
  #shape = "";
  #colours = "";
  #isMeasured = false;
  #hasMap = false;
  /** The search that the reader last pointed into. */
  #active = 0;
  /** The code pointed at, in words. */
  reading = "";

  /** It waits a frame, since redrawing may resize what is being observed. */
  readonly #resizes = new ResizeObserver(() =>
    requestAnimationFrame(() => {
      this.#isMeasured = false;
      this.actions.redraw();
    }),
  );
  #isObserving = false;

  constructor(
    private readonly content: HTMLElement,
    private readonly actions: Actions,
  ) {
    for (const type of ["pointerover", "focusin"]) {
      content.addEventListener(type, ({ target }) => {
        const index = this.#panels.findIndex(({ element }) => element.contains(target as Node));
        if (index >= 0) this.#active = index;
        const code = (target as Element).closest<HTMLElement>("[data-code]")?.dataset.code;
        if (code && type === "pointerover") actions.point(code);
      });
    }
    content.addEventListener(
      "pointerleave",
      ({ pointerType }) => pointerType === "touch" || actions.point(""),
    );
  }

  /** The searches' states, in words. */
  get summary(): string {
    return this.#panels.map(({ summary }) => summary).join(" ");
  }

  pause(): void {
    this.#timeline?.pause();
  }

  /** Lets go of the page, until the next drawing in it. */
  rest(): void {
    this.#timeline?.pause();
    this.#resizes.disconnect();
    this.#isObserving = this.#isMeasured = false;
  }

  draw(scene: Scene): void {
    const { text, runs, pointed } = scene;
    set(this.content, { role: "group", "aria-label": text.search });
    this.#build(scene);
    this.#colour(scene);
    if (!this.#isMeasured) this.#measure(scene);
    const run = runs[this.#active] ?? runs[0];
    this.reading = run && pointed ? reading(scene, run) : "";
    // Writing on a canvas lays out any change to the page, so the maps go first.
    for (const [index, run] of runs.entries()) this.#panels[index]?.map?.draw(scene, run);
    this.#timeline?.draw(scene);
    for (const [index, run] of runs.entries()) this.#panels[index]?.draw(scene, run);
    this.#pointer?.draw(scene, this.reading);
    this.#legend?.draw(scene, this.#hasMap);
  }

  #build(scene: Scene): void {
    const { algorithms, shows, isQuiz } = scene.options;
    const shape = JSON.stringify([algorithms, shows, isQuiz, scene.start.length]);
    if (shape === this.#shape) return;
    this.#shape = shape;
    this.rest();
    this.#timeline = shows.controls ? new Timeline(this.actions, isQuiz) : undefined;
    this.#panels = algorithms.map(
      (algorithm, index) => new Panel(algorithm, index, scene, this.actions),
    );
    this.#pointer = shows.map ? new Pointer(this.actions) : undefined;
    this.#legend = shows.legend ? new Legend() : undefined;
    const panels = h(
      "div",
      algorithms.length > 1 ? "panels pair" : "panels single",
      ...this.#panels.map(({ element }) => element),
    );
    const parts = [this.#timeline?.element, panels, this.#pointer?.element, this.#legend?.element];
    this.content.replaceChildren(...parts.filter((part) => !!part));
    set(this.content, {
      "data-code-shown": shows.code,
      "data-quiz": isQuiz,
      "data-too-large": shows.map && !scene.grid,
    });
  }

  #colour({ palette }: Scene): void {
    if (this.#colours === `${palette.paper}${palette.ink}`) return;
    this.#colours = `${palette.paper}${palette.ink}`;
    for (const [name, colour] of Object.entries(palette)) {
      this.content.style.setProperty(`--${name}`, cssColour(colour));
      this.content.style.setProperty(`--on-${name}`, cssColour(lettering(colour)));
    }
  }

  /** No part's size depends on the step, so drawing need not ask again until something resizes. */
  #measure(scene: Scene): void {
    const canvases = this.#panels.flatMap(({ map }) => map?.canvas ?? []);
    const isMapHidden = canvases.some((canvas) => getComputedStyle(canvas).display === "none");
    this.#hasMap = canvases.length > 0 && !isMapHidden;
    set(this.content, { "data-mapless": !this.#hasMap, "data-map-hidden": isMapHidden });
    for (const panel of this.#panels) panel.measure(scene);
    this.#isMeasured = true;
    if (this.#isObserving || !this.content.isConnected) return;
    this.#isObserving = true;
    for (const element of [this.content, ...canvases]) this.#resizes.observe(element);
  }
}
