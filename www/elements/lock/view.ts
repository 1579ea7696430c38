// The layout of <open-the-lock>. A panel is built only when a scene first shows it.

import { button, ICONS, label } from "../shared/controls.js";
import { h, set, write } from "../shared/dom.js";
import type { Actions } from "./actions.js";
import { toggleClasses } from "./animation.js";
import { DeadEndList } from "./dead-end-list.js";
import { listenForDrags } from "./drag.js";
import { ExampleRoute } from "./example-route.js";
import { KeyGuide, listenForKeys } from "./keys.js";
import { hasMaze } from "./maze.js";
import { Padlock } from "./padlock.js";
import { ReviewPanel } from "./review-panel.js";
import type { Scene, Tool } from "./scene.js";
import { SolutionPanel } from "./solution-panel.js";

const TOOL_ICONS: Record<Tool, string> = {
  undo: ICONS.undo,
  redo: ICONS.redo,
  restart: ICONS.restart,
  hint: ICONS.hint,
  solution: ICONS.solution,
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
};

export class LockView {
  readonly padlock = new Padlock();
  readonly #tools = (Object.keys(TOOL_ICONS) as Tool[]).map(
    (name) => [name, button("", () => this.actions.command(name), TOOL_ICONS[name])] as const,
  );
  readonly #progress = h("b", "progress");
  readonly #toolbar = h("div", "tools", this.#progress, ...this.#tools.map(([, tool]) => tool));
  readonly #headline = h("b");
  readonly #detail = h("span");
  readonly #message = h(
    "p",
    { class: "message", part: "message" },
    this.#headline,
    " ",
    this.#detail,
  );
  readonly #retry = button("", () => this.actions.command("retry"));
  readonly #next = h("slot", { name: "next" });
  readonly #afterWin = h("div", "after-win", this.#retry, this.#next);
  readonly #keys = new KeyGuide();
  readonly #side = h("div", "side");
  readonly #layout = h(
    "div",
    {},
    h(
      "div",
      "main",
      this.padlock.element,
      this.#toolbar,
      h("div", "foot", this.#message, this.#afterWin, this.#keys.element),
    ),
    this.#side,
  );
  #deadEnds: DeadEndList | undefined;
  #example: ExampleRoute | undefined;
  #solution: SolutionPanel | undefined;
  #review: ReviewPanel | undefined;
  #scene: Scene | undefined;

  constructor(
    private readonly area: HTMLElement,
    private readonly actions: Actions,
  ) {
    area.append(this.#layout);
    this.#next.addEventListener("slotchange", actions.redraw);
    listenForDrags(this.padlock, actions, () => this.#scene);
    listenForKeys(area, this.padlock, actions, () => this.#scene);
  }

  draw(scene: Scene): void {
    this.#scene = scene;
    const { text, now, rules, message, isWon, isCompact, isExample } = scene;
    const isListed = rules.deadEnds.length > 0 && !hasMaze(scene) && !isCompact;
    set(this.area, { role: "group", "aria-label": text.lock });
    const classes = {
      compact: isCompact,
      example: isExample,
      ended: !now.canRedo,
      failing: !!scene.fault,
      plain: !rules.swaps,
      listed: isListed,
    };
    toggleClasses(this.#layout, classes);

    this.padlock.draw(scene);
    this.#drawTools(scene);
    write(this.#headline, message[0] ?? "");
    write(this.#detail, message.slice(1).filter(Boolean).join(" "));
    set(this.#headline, { class: now.solved && "best" });
    this.#keys.draw(scene);

    // The page's own button lies outside this tree, so its focus must be moved here.
    if (!isWon && this.#next.matches(":focus-within")) this.padlock.focus(0);
    this.#afterWin.hidden = !isWon;
    label(set(this.#retry, { class: !scene.hasNext && "primary" }), text.retry);

    if (isListed) this.#deadEnds ??= new DeadEndList(this.padlock.element);
    if (scene.solution) this.#solution ??= new SolutionPanel(this.#side, this.actions);
    if (scene.review)
      this.#review ??= new ReviewPanel(this.#side, this.padlock.element, this.actions);
    if (isExample) this.#example ??= new ExampleRoute(this.#message);
    this.#example?.draw(scene);
    this.#deadEnds?.draw(scene, isListed);
    this.#solution?.draw(scene);
    this.#review?.draw(scene);
    this.#side.hidden = !scene.solution && !scene.review;
  }

  #drawTools({ text, tools, isExample, progress, solution }: Scene): void {
    const names = isExample ? { ...text, undo: text.previous, redo: text.next } : text;
    write(this.#progress, isExample ? progress : "");
    for (const [name, tool] of this.#tools) {
      tool.hidden = !(name in tools);
      label(tool, names[name], tools[name]);
      if (name === "solution") set(tool, { "aria-expanded": `${!!solution}` });
    }
  }
}
