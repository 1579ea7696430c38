// What lies under the toolbar: the message, and the buttons that go with a hint or a win.

import { DIGIT_MARK } from "../../text/digit-mark.js";
import { button, label } from "../shared/controls.js";
import { h, set } from "../shared/dom.js";
import type { Actions } from "./actions.js";
import { toggleClasses } from "./animation.js";
import { ExampleRoute } from "./example-route.js";
import { KeyGuide } from "./keys.js";
import type { Scene } from "./scene.js";

/** Writes a sentence in which the digit that a hint speaks of is picked out. */
function writeMarked(element: HTMLElement, sentence: string): void {
  const pieces = sentence.split(DIGIT_MARK);
  if (element.textContent === pieces.join("")) return;
  element.replaceChildren(...pieces.map((piece, at) => (at % 2 ? h("mark", {}, piece) : piece)));
}

export class Foot {
  readonly #headline = h("b");
  readonly #detail = h("span");
  readonly #message = h(
    "p",
    { class: "message", part: "message" },
    this.#headline,
    " ",
    this.#detail,
  );
  readonly #rewind = button("rewind primary", () => this.actions.command("rewind"));
  readonly #solution = button("solution", () => this.actions.command("solution"));
  readonly #retry = button("", () => this.actions.command("retry"));
  readonly #next = h("slot", { name: "next" });
  readonly #afterWin = h("div", "after-win", this.#retry, this.#next);
  readonly #keys = new KeyGuide();
  readonly element = h(
    "div",
    "foot",
    this.#message,
    this.#rewind,
    this.#solution,
    this.#afterWin,
    this.#keys.element,
  );
  #example: ExampleRoute | undefined;

  constructor(private readonly actions: Actions) {
    this.#next.addEventListener("slotchange", actions.redraw);
  }

  /** Whether the page's own button has the focus. It lies outside this tree. */
  get isNextFocused(): boolean {
    return this.#next.matches(":focus-within");
  }

  draw(scene: Scene): void {
    const { text, now, message, isWon, tryFor, offersRewind, offersSolution } = scene;
    toggleClasses(this.element, { lost: offersRewind, helping: offersSolution });
    writeMarked(this.#headline, message[0] ?? "");
    writeMarked(this.#detail, message.slice(1).filter(Boolean).join(" "));
    this.#message.classList.toggle("quiet", !message[0]);
    set(this.#headline, { class: now.solved && "best" });
    this.#keys.draw(scene);

    label(set(this.#rewind, { hidden: !offersRewind }), text.rewind);
    set(this.#solution, { hidden: !offersSolution, "aria-expanded": `${!!scene.solution}` });
    label(this.#solution, text.solution);

    this.#afterWin.hidden = !isWon;
    set(this.#retry, { class: (!!tryFor || !scene.hasNext) && "primary" });
    label(this.#retry, tryFor ? text.tryFor(tryFor) : text.retry);

    if (scene.isExample) this.#example ??= new ExampleRoute(this.#message);
    this.#example?.draw(scene);
  }
}
