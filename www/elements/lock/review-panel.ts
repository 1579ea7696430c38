// After a win: a verdict on each move, the first slip, and why the optimum is what it is.

import { h, write } from "../../dom.js";
import { pairingPicture } from "../../pairing-picture.js";
import type { Text } from "../../text/en/lock.js";
import { button, label } from "../controls.js";
import type { Game, Snapshot } from "../models.js";
import { moveRow, Rows } from "./rows.js";
import { moveInWords } from "./words.js";

export class ReviewPanel {
  readonly #title = h("p", "title");
  readonly #summary = h("p");
  readonly #rows = new Rows(12);
  readonly #retry = button("", () => this.rewind(this.#slip));
  readonly #figure = h("figure");
  readonly element = h(
    "div",
    { class: "panel review", part: "review" },
    this.#title,
    this.#summary,
    this.#retry,
    this.#rows.element,
    this.#figure,
  );
  #slip = -1;

  /** `rewind` takes the game back to just after its first so many moves. */
  constructor(private readonly rewind: (moves: number) => void) {}

  /** Without a game, it hides. */
  draw(text: Text, game: Game | undefined, now: Snapshot | undefined): void {
    this.element.hidden = !game;
    if (!game || !now) return;
    const { verdicts, codes, better } = game.review();
    const slip = verdicts.findIndex((verdict) => verdict !== "best");
    const played = (index: number) => moveInWords(text, now.moves[index]);
    this.#slip = slip;
    write(this.#title, text.review);
    write(
      this.#summary,
      better ? text.slip(slip + 1, played(slip), moveInWords(text, better)) : text.flawless,
    );
    this.#retry.hidden = !better;
    label(this.#retry, text.retryFrom(slip + 1));
    const row = (index: number) => {
      const verdict = verdicts[index] ?? "best";
      return moveRow(index, played(index), codes[index], h("em", verdict, ` ${text[verdict]}`));
    };
    this.#rows.show(text.review, verdicts.length, row, slip);

    // Dead ends defeat pairing, so with them there is no picture to draw.
    const route = game.route(true);
    this.#figure.hidden = route?.algorithm !== "pairing";
    if (route && !this.#figure.hidden) {
      const { picture, swaps } = pairingPicture(route);
      this.#figure.replaceChildren(
        picture,
        h("figcaption", {}, text.pairing(swaps, route.steps - swaps)),
      );
    }
  }
}
