// Puts the parts together. Each is built when it is first shown.

import { indexed } from "../shared/arrays.js";
import { cssColour } from "../shared/colour.js";
import { h, set } from "../shared/dom.js";
import { isPrinting } from "../shared/host-page.js";
import { Legend, Pointer } from "./footer.js";
import { reading } from "./messages.js";
import { lettering } from "./palette.js";
import { Panel } from "./panel.js";
import type { Picture } from "./pictures.js";
import { followPointer } from "./pointing.js";
import { QuestionCard } from "./question-card.js";
import type { Actions, Scene } from "./scene.js";
import { Timeline } from "./timeline.js";

export class View {
  #timeline: Timeline | undefined;
  #question: QuestionCard | undefined;
  #panels: Panel[] = [];
  #pointer: Pointer | undefined;
  #legend: Legend | undefined;
  #shape = "";
  #colours = "";
  #isMeasured = false;
  #wasPrinting = false;
  #picture: Picture | undefined;
  #hasPicture = false;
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
      });
    }
    const codeAt = (event: MouseEvent) =>
      this.#panels.map((panel) => panel.codeOnMap(event)).find(Boolean) ??
      (event.target as Element).closest<HTMLElement>("[data-code]")?.dataset.code ??
      "";
    followPointer(content, codeAt, (code) => actions.point(code));
  }

  /** The quiz's state, or else the searches', in words. */
  get summary(): string {
    return this.#question?.summary ?? this.#panels.map(({ summary }) => summary).join(" ");
  }

  pause(): void {
    this.#timeline?.pause();
  }

  /** Stops playing and observing, until it is next drawn in a page. */
  rest(): void {
    this.#timeline?.pause();
    this.#forgetSizes();
  }

  #forgetSizes(): void {
    this.#resizes.disconnect();
    this.#isObserving = this.#isMeasured = false;
  }

  draw(scene: Scene): void {
    const { text, searches, pointed } = scene;
    set(this.content, { role: "group", "aria-label": text.search });
    this.#build(scene);
    this.#colour(scene);
    this.#showPicture(scene);
    // Paper has its own width, and no observer reports before it is printed.
    if (this.#wasPrinting || isPrinting()) this.#isMeasured = false;
    this.#wasPrinting = isPrinting();
    if (!this.#isMeasured) this.#measure(scene);
    const search = searches[this.#active] ?? searches[0];
    this.reading = search && pointed ? reading(scene, search) : "";
    // Writing on a canvas lays out any change to the page, so the pictures go first.
    for (const [index, search] of indexed(searches))
      this.#panels[index]?.picture?.draw(scene, search);
    this.#timeline?.draw(scene);
    if (scene.quiz) this.#question?.draw(scene, scene.quiz);
    for (const [index, search] of indexed(searches)) this.#panels[index]?.draw(scene, search);
    this.#pointer?.draw(scene, this.reading);
    this.#legend?.draw(scene, this.#hasPicture ? scene.picture : undefined);
  }

  #build(scene: Scene): void {
    const { algorithms, shows, isQuiz, hasDefaultParts } = scene.options;
    const pictures = scene.pictures.toSorted();
    const dials = scene.start.length;
    const shape = JSON.stringify([algorithms, shows, hasDefaultParts, isQuiz, pictures, dials]);
    if (shape === this.#shape) return;
    this.#shape = shape;
    this.rest();
    this.#timeline = shows.controls && !isQuiz ? new Timeline(this.actions) : undefined;
    this.#question = isQuiz ? new QuestionCard(this.actions) : undefined;
    this.#panels = algorithms.map((algorithm) => new Panel(algorithm, scene, this.actions));
    this.#pointer = shows.map || shows.tree ? new Pointer(this.actions) : undefined;
    this.#legend = shows.legend ? new Legend() : undefined;
    const panels = h(
      "div",
      algorithms.length > 1 ? "panels pair" : "panels single",
      ...this.#panels.map(({ element }) => element),
    );
    const parts = [
      (this.#question ?? this.#timeline)?.element,
      panels,
      this.#pointer?.element,
      this.#legend?.element,
    ];
    this.content.replaceChildren(...parts.filter((part) => !!part));
    set(this.content, {
      "data-code-shown": shows.code,
      "data-chart-shown": shows.chart,
      "data-chart-yields": hasDefaultParts,
      "data-frontier-shown": shows.frontier,
      "data-picture-alone": !(shows.frontier || shows.code || shows.chart),
      "data-quiz": isQuiz,
      "data-many-dials": !scene.isMappable,
      "data-too-large": shows.map && !pictures.length,
    });
  }

  #showPicture({ picture, options }: Scene): void {
    const asksForChart = options.shows.chart && !options.hasDefaultParts;
    set(this.content, {
      "data-picture": picture,
      "data-maps-alone": picture === "map" && !asksForChart,
    });
    if (picture) for (const panel of this.#panels) panel.showPicture(picture);
    if (picture !== this.#picture) this.#forgetSizes();
    this.#picture = picture;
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
    const surfaces = this.#panels.flatMap(({ picture }) => picture?.surface ?? []);
    const isHidden = surfaces.some((surface) => getComputedStyle(surface).display === "none");
    this.#hasPicture = surfaces.length > 0 && !isHidden;
    set(this.content, { "data-mapless": !this.#hasPicture, "data-map-hidden": isHidden });
    for (const panel of this.#panels) panel.measure(scene);
    this.#isMeasured = true;
    if (this.#isObserving || !this.content.isConnected) return;
    this.#isObserving = true;
    for (const element of [this.content, ...surfaces]) this.#resizes.observe(element);
  }
}
