// The live widget. It also validates the figure: an invalid one gets no snippet.

import type { OpenTheLockElement, OpenTheLockSearchElement } from "../../element.js";
import type { Written } from "../../elements/shared/attributes.js";
import { h, set } from "../../elements/shared/dom.js";
import type { LockError } from "../../engine/types.js";
import type { OpenTheLockExerciseElement } from "../../exercise.js";
import { TAGS } from "../shared/widgets.js";
import type { Figure } from "./figure.js";

export class Preview {
  readonly #stage: HTMLElement;
  #widget: OpenTheLockElement | OpenTheLockSearchElement | OpenTheLockExerciseElement | undefined;
  #attributes: Written = {};
  #error: LockError | undefined;

  /** `onDeadEnds` hears of those that the author toggles on a search's map. */
  constructor(stage: HTMLElement, onDeadEnds: (text: string) => void) {
    this.#stage = stage;
    stage.addEventListener("lock-error", ({ detail }) => {
      this.#error = detail;
    });
    new MutationObserver(() => {
      const text = this.#widget?.getAttribute("dead-ends") ?? "";
      if (!this.#widget || text === (this.#attributes["dead-ends"] ?? "")) return;
      // A reader's edit may move the search to its end, but the snippet still opens at its `step`.
      this.#widget.setAttribute("step", this.#attributes.step ?? "0");
      onDeadEnds(text);
    }).observe(stage, { subtree: true, attributeFilter: ["dead-ends"] });
  }

  get widget(): HTMLElement | undefined {
    return this.#widget;
  }

  get #state() {
    return this.#widget && "state" in this.#widget ? this.#widget.state : undefined;
  }

  /** What the author has played on the lock, as `route` spells it. */
  get moves(): string {
    const state = this.#state;
    return state && "moves" in state ? state.moves.join(" ") : "";
  }

  get step(): number {
    const state = this.#state;
    return state && "step" in state ? state.step : 0;
  }

  /** Resolves to the widget's error, if it has one. Its script must have loaded. */
  async show(kind: Figure["widget"], attributes: Written): Promise<LockError | undefined> {
    if (this.#widget?.localName !== TAGS[kind]) {
      this.#widget = h(TAGS[kind]);
      this.#stage.replaceChildren(this.#widget);
    }
    this.#attributes = attributes;
    // What the author types into an exercise's preview is not stored.
    const widget = set(this.#widget, { ...attributes, save: kind === "exercise" && "off" });
    await widget.ready;
    return "state" in widget && !widget.state ? this.#error : undefined;
  }

  /** The next figure starts unplayed, even if it has the same puzzle. */
  clear(): void {
    this.#widget = undefined;
    this.#stage.replaceChildren();
  }
}
