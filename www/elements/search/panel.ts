// One search: its heading, and whichever of its parts are on show.

import { h, set, write } from "../shared/dom.js";
import { Chart } from "./chart.js";
import { Frontier } from "./frontier.js";
import { Listing } from "./listing.js";
import { CodeMap } from "./map.js";
import { shortened, status } from "./messages.js";
import type { Picture } from "./pictures.js";
import type { Actions, Scene } from "./scene.js";
import type { Moment, NeighbourOutcome, Search } from "./search.js";
import { SearchTree } from "./tree.js";
import type { ShownAlgorithm } from "./types.js";

const OUTCOMES: NeighbourOutcome[] = ["new", "shorter", "seen", "dead", "reached"];

export class Panel {
  readonly element = h("div", { class: "search", role: "group", part: "search" });
  readonly #pictures: { map?: CodeMap; tree?: SearchTree } = {};
  /** The map or the tree, whichever is on show. */
  picture: CodeMap | SearchTree | undefined;
  readonly #title = h("p", "title");
  readonly #count = h("p", { class: "note", part: "count" });
  readonly #message = h("span");
  readonly #status = h("p", { class: "status", part: "message" }, this.#message);
  readonly #lists = h("div", "lists");
  readonly #frontier: Frontier | undefined;
  readonly #listing: Listing | undefined;
  readonly #chart: Chart | undefined;
  #drawn: { key: unknown[]; moment: Moment } | undefined;
  /** For the live region. */
  summary = "";

  constructor(
    private readonly algorithm: ShownAlgorithm,
    { options, pictures, picture }: Scene,
    actions: Actions,
  ) {
    const { shows } = options;
    if (pictures.includes("map")) this.#pictures.map = new CodeMap(actions);
    if (pictures.includes("tree")) this.#pictures.tree = new SearchTree(actions);
    this.picture = picture && this.#pictures[picture];
    if (shows.frontier) this.#frontier = new Frontier(algorithm, options);
    if (shows.code) this.#listing = new Listing(algorithm);
    if (shows.chart) this.#chart = new Chart();
    const step =
      this.#frontier &&
      h("div", { class: "step", part: "step" }, this.#lists, this.#frontier.element);
    const parts = [
      this.picture?.element,
      this.#status,
      step,
      this.#listing?.element,
      this.#chart?.element,
    ];
    this.element.append(
      h("div", "heading", this.#title, this.#count),
      ...parts.filter((part) => !!part),
    );
  }

  showPicture(name: Picture): void {
    const picture = this.#pictures[name];
    if (picture && picture !== this.picture) this.picture?.element.replaceWith(picture.element);
    this.picture = picture;
  }

  /** The code under the pointer, if that is on this search's map. */
  codeOnMap(event: MouseEvent): string | undefined {
    const { map } = this.#pictures;
    return event.target === map?.surface ? map.codeAt(event) : undefined;
  }

  measure(scene: Scene): void {
    this.picture?.measure();
    this.#listing?.measure();
    this.#frontier?.measure(scene);
    this.#chart?.measure();
  }

  draw(scene: Scene, search: Search): void {
    const { text, step } = scene;
    const name = text[this.algorithm];
    set(this.element, { "aria-label": name });
    set(this.#message, { "data-name": name });
    write(this.#title, name);

    // Pointing redraws often, and a step of a large search is slow to work out.
    const room = this.#frontier?.room ?? 0;
    const key = [
      search,
      Math.min(step, search.outline.steps),
      room,
      this.#frontier?.pitch,
      this.#listing?.room,
      text,
    ];
    if (!this.#drawn?.key.every((part, index) => part === key[index])) {
      this.#drawn = { key, moment: search.moment(step, room, !!this.#frontier?.isByAge) };
      this.#drawStep(scene, search, this.#drawn.moment);
    }
    const { moment } = this.#drawn;
    this.#chart?.draw(scene, search, moment);
    const [message, isBad] = status(scene, search, moment.taken);
    write(this.#message, message);
    this.#status.classList.toggle("bad", isBad);
    this.summary = `${name}: ${this.#count.textContent}. ${message}`;
  }

  #drawStep(scene: Scene, search: Search, moment: Moment): void {
    const { text, step } = scene;
    write(this.#count, text.discovered(moment.sizes.reduce((sum, size) => sum + size, 0)));
    this.#listing?.draw(scene, search, moment);
    if (!this.#frontier) return;
    this.#frontier.draw(scene, search, moment);
    const list = (kind: NeighbourOutcome | "path", codes: string[]) =>
      codes.length
        ? [
            h(
              "p",
              kind,
              h("b", {}, text[kind]),
              h("span", { translate: "no" }, ` ${codes.join(" ")} `),
            ),
          ]
        : [];
    const listOf = (kind: NeighbourOutcome) =>
      list(
        kind,
        moment.neighbours.flatMap(({ code, outcome }) => (outcome === kind ? code : [])),
      );
    const route = step < search.outline.steps ? [] : list("path", shortened(search.route, 60));
    this.#lists.replaceChildren(...(route.length ? route : OUTCOMES.flatMap(listOf)));
  }
}
