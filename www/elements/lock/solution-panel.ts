// "Show solution": the whole route, to read, step through or play.

import { grouped } from "../../text/language.js";
import { button, label } from "../shared/controls.js";
import { h, set, write } from "../shared/dom.js";
import { repeatable } from "../shared/second-press.js";
import type { Actions } from "./actions.js";
import { moveInWords } from "./messages.js";
import { moveRow, Rows } from "./rows.js";
import type { Scene } from "./scene.js";

export class SolutionPanel {
  readonly #title = h("p", "title");
  readonly #rows = new Rows(10);
  readonly #step = repeatable(button("", () => this.actions.command("step")));
  readonly #play = button("primary", () => this.actions.command("play"));
  readonly head = h("div", "head", this.#title, this.#step, this.#play);
  readonly #element = h("div", { class: "panel", part: "solution" }, this.head, this.#rows.element);

  constructor(
    parent: Element,
    private readonly actions: Actions,
  ) {
    parent.append(this.#element);
  }

  draw(scene: Scene): void {
    const { text, solution, isPlaying } = scene;
    this.#element.hidden = !solution;
    if (!solution) return;
    const { route, done } = solution;
    write(this.#title, `${text.route} (${grouped(route.steps)})`);
    label(this.#step, text.step);
    label(this.#play, isPlaying ? text.pause : text.play);
    const row = (index: number) =>
      set(moveRow(index, moveInWords(scene, route.moves[index]), route.path[index + 1]), {
        class: index < done && "done",
        "aria-current": index === done && "step",
      });
    this.#rows.show(text.route, route.steps, row, done);
  }
}
