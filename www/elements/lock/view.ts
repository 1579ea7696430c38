// The layout of <open-the-lock>. A panel is built only when a scene first shows it.

import { h, prefersStillness, set } from "../shared/dom.js";
import type { Actions } from "./actions.js";
import { toggleClasses } from "./animation.js";
import { DeadEndList } from "./dead-end-list.js";
import { listenForDrags } from "./drag.js";
import { Foot } from "./foot.js";
import { listenForKeys } from "./keys.js";
import { hasMaze } from "./maze.js";
import { Opening } from "./opening.js";
import { Padlock } from "./padlock.js";
import { ReviewPanel } from "./review-panel.js";
import type { Scene } from "./scene.js";
import { SolutionPanel } from "./solution-panel.js";
import { Toolbar } from "./toolbar.js";

export class LockView {
  readonly padlock;
  readonly opening;
  readonly #toolbar;
  readonly #foot;
  readonly #side = h("div", "side");
  readonly #layout;
  #deadEnds: DeadEndList | undefined;
  #solution: SolutionPanel | undefined;
  #review: ReviewPanel | undefined;
  #scene: Scene | undefined;

  constructor(
    private readonly area: HTMLElement,
    private readonly actions: Actions,
  ) {
    this.padlock = new Padlock(actions);
    this.#toolbar = new Toolbar(actions);
    this.#foot = new Foot(actions);
    const main = h("div", "main", this.padlock.element, this.#toolbar.element, this.#foot.element);
    this.#layout = area.appendChild(h("div", {}, main, this.#side));
    this.opening = new Opening(this.#layout);
    listenForDrags(this.padlock, actions, () => this.#scene);
    listenForKeys(area, this.padlock, actions, () => this.#scene);
  }

  draw(scene: Scene): void {
    this.#scene = scene;
    const { text, now, rules, isWon, isCompact, isExample } = scene;
    const isListed = rules.deadEnds.length > 0 && !hasMaze(scene) && !isCompact;
    set(this.area, { role: "group", "aria-label": text.lock });
    const classes = {
      compact: isCompact,
      example: isExample,
      ended: !now.canRedo,
      failing: !!scene.fault,
      plain: !rules.swaps,
      listed: isListed,
      won: isWon,
    };
    toggleClasses(this.#layout, classes);
    if (!now.solved) this.opening.skip();

    this.padlock.draw(scene);
    this.#toolbar.draw(scene);
    if (!isWon && this.#foot.isNextFocused) this.padlock.focus(0);
    this.#foot.draw(scene);

    if (isListed) this.#deadEnds ??= new DeadEndList(this.padlock.element);
    if (scene.solution) this.#solution ??= new SolutionPanel(this.#side, this.actions);
    if (scene.review) this.#review ??= new ReviewPanel(this.#side, this.actions);
    this.#deadEnds?.draw(scene, isListed);
    this.#solution?.draw(scene);
    this.#review?.draw(scene);
    this.#side.hidden = !scene.solution && !scene.review;
  }

  /** At once, since the player's next tap is meant for a dial. */
  scrollToPadlock(): void {
    this.padlock.element.scrollIntoView({ block: "nearest" });
  }

  /** On a phone the review opens below the window's edge. */
  scrollToReview(): void {
    bringIntoView(this.#side);
  }

  /** To its buttons, and no further, so that the dials stay in view. */
  scrollToSolution(): void {
    if (this.#solution) bringIntoView(this.#solution.head);
  }
}

function bringIntoView(element: Element): void {
  element.scrollIntoView({ block: "nearest", behavior: prefersStillness() ? "auto" : "smooth" });
}
