// A worked example's route as codes: the last few on screen, for an attempt, and all of it on paper.

import { h, write } from "../shared/dom.js";
import { moveInWords } from "./messages.js";
import type { Scene } from "./scene.js";

/** The digits that fit on one line of a phone, with their arrows. */
const TRAIL_DIGITS = 16;
/** On paper, a longer route is given as codes alone, so that it still fits the height of an iframe. */
const MOST_WORDED_MOVES = 16;

export class ExampleRoute {
  readonly #passed = h("span");
  readonly #failed = h("b");
  readonly #trail = h("p", { class: "trail", translate: "no" }, this.#passed, this.#failed);
  readonly #printed = h("div", "printed-route");
  #drawn: [Scene["text"]?, Scene["example"]?] = [];

  constructor(message: Element) {
    message.before(this.#trail, this.#printed);
  }

  draw(scene: Scene): void {
    const { text, example, now, dials, fault } = scene;
    this.#trail.hidden = !example?.isAttempt;
    this.#printed.hidden = !example;
    if (!example) return;

    const end = now.moves.length + 1;
    const first = Math.max(0, end - Math.floor(TRAIL_DIGITS / dials) + Number(!!fault));
    write(this.#passed, [...(first ? ["…"] : []), ...example.path.slice(first, end)].join(" → "));
    write(this.#failed, fault ? ` ✕ ${fault.value}` : "");

    if (this.#drawn[0] === text && this.#drawn[1] === example) return;
    this.#drawn = [text, example];
    const { moves, path } = example;
    const isWorded = moves.length <= MOST_WORDED_MOVES;
    const line = (move: string, index: number) =>
      h(
        "p",
        {},
        `${index + 1}. ${path[index]} → ${path[index + 1]}`,
        h("span", {}, `  ${moveInWords(scene, move)}`),
        "\n",
      );
    this.#printed.classList.toggle("columns", isWorded && moves.length > MOST_WORDED_MOVES / 2);
    if (isWorded) this.#printed.replaceChildren(...moves.map(line));
    else write(this.#printed, `${text.moves} (${moves.length}): ${path.join(" → ")}`);
    if (!example.fault) return;
    this.#printed.append(
      h("p", {}, `${moves.length + 1}. ${path.at(-1)} ✕ ${example.fault.value}`),
    );
  }
}
