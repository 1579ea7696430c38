// After a win: a picture of a shortest route, the first mistake, and a verdict on each move.

import type { Mistake } from "#wasm/open_the_lock.js";
import { unmarked } from "../../text/digit-mark.js";
import { button, label } from "../shared/controls.js";
import { h, write } from "../shared/dom.js";
import { routePicture } from "../shared/route-picture.js";
import type { Actions } from "./actions.js";
import { purposeInWords } from "./hint-words.js";
import { mapPicture } from "./map-picture.js";
import { hasMaze } from "./maze.js";
import { moveInWords } from "./messages.js";
import { moveRow, Rows } from "./rows.js";
import type { Scene } from "./scene.js";

function mistakeInWords(scene: Scene, { index, better }: Mistake): string {
  const played = moveInWords(scene, scene.now.moves[index]);
  const slip = scene.text.firstMistake(
    index + 1,
    better.code,
    played,
    moveInWords(scene, better.step),
  );
  return `${slip} ${unmarked(purposeInWords(scene, better))}`;
}

export class ReviewPanel {
  readonly #title = h("p", "title");
  readonly #figure = h("figure");
  readonly #summary = h("p");
  readonly #retry: HTMLButtonElement;
  readonly #fold = h("summary");
  readonly #rows = new Rows(4);
  readonly #list = h("details", {}, this.#fold, this.#rows.element);
  readonly #element = h("div", { class: "panel review", part: "review" });
  #drawn: [Scene["text"]?, Scene["review"]?] = [];

  constructor(parent: Element, actions: Actions) {
    this.#retry = button("", () => actions.command("retryFrom"));
    const more = h("slot", { name: "review" });
    this.#element.append(this.#title, this.#figure, this.#summary, this.#retry, more, this.#list);
    parent.append(this.#element);
  }

  draw(scene: Scene): void {
    const { text, now, rules, review } = scene;
    this.#element.hidden = !review;
    if (!review || (this.#drawn[0] === text && this.#drawn[1] === review)) return;
    this.#drawn = [text, review];
    const { verdicts, codes, mistake, route } = review;
    const played = (index: number) => moveInWords(scene, now.moves[index]);
    write(this.#title, text.review);

    const { swaps = 0, moves = [] } = route ?? {};
    const isMaze = hasMaze(scene);
    const picture = isMaze ? mapPicture(scene) : route && routePicture(route, rules.pins);
    const key = isMaze ? text.mapLines : text.lines;
    this.#figure.replaceChildren(
      picture ? h("div", { translate: "no" }, picture) : "",
      h("figcaption", {}, text.optimum(swaps, moves.length - swaps), picture ? key : ""),
    );

    write(this.#summary, mistake ? mistakeInWords(scene, mistake) : text.noMistake);
    this.#retry.hidden = !mistake;
    label(this.#retry, text.retryFrom((mistake?.index ?? 0) + 1));

    write(this.#fold, text.yourMoves(verdicts.length));
    this.#rows.show(text.review, verdicts.length, (index) => {
      const verdict = verdicts[index] ?? "best";
      return moveRow(index, played(index), codes[index], h("em", verdict, ` ${text[verdict]}`));
    });
  }
}
