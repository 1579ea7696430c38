// "Show solution": the whole route, to read, step through or play.

import { h, set, write } from "../../dom.js";
import type { Text } from "../../text/en/lock.js";
import { grouped } from "../../text/language.js";
import type { Solution } from "../../types.js";
import { button, label } from "../controls.js";
import type { Game, Snapshot } from "../models.js";
import { moveRow, Rows } from "./rows.js";
import { moveInWords } from "./words.js";

export class SolutionPanel {
  readonly #title = h("p", "title");
  readonly #rows = new Rows(10);
  readonly #step = button("", () => {
    this.pause();
    this.#advance();
  });
  readonly #play = button("primary", () => {
    if (this.#timer) this.pause();
    else this.#timer = setInterval(() => this.#advance(), this.#pace());
    this.redraw();
  });
  readonly element = h(
    "div",
    { class: "panel", part: "solution", hidden: true },
    h("div", "head", this.#title, this.#step, this.#play),
    this.#rows.element,
  );
  /** Missing while the panel is shut. */
  #route: Solution | null | undefined;
  #timer = 0;
  /** The move that the route takes from the current code, and how many remain. */
  next: string | undefined;
  left = 0;

  constructor(
    private readonly playMove: (move: string) => void,
    private readonly redraw: () => void,
  ) {}

  get isOpen(): boolean {
    return !!this.#route;
  }

  /** Without a route, it shuts. */
  show(route?: Solution | null): void {
    this.pause();
    this.#route = route;
  }

  pause(): void {
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  /** Slow enough to follow, unless that would take minutes. */
  #pace(): number {
    return Math.max(16, Math.min(700, 30_000 / (this.#route?.steps ?? 1)));
  }

  #advance(): void {
    if (this.next) this.playMove(this.next);
  }

  draw(text: Text, game: Game | undefined, now: Snapshot | undefined): void {
    // The list holds still while the player follows it, and starts afresh after a detour.
    if (now && this.#route?.path.includes(now.code) === false) this.#route = game?.route(false);
    const route = this.#route;
    const done = route?.path.indexOf(now?.code ?? "") ?? 0;
    this.next = route?.moves[done];
    this.left = (route?.steps ?? 0) - done;
    this.element.hidden = !route;
    if (!route) return;
    write(this.#title, `${text.route} (${grouped(route.steps)})`);
    label(this.#step, text.step);
    label(this.#play, this.#timer ? text.pause : text.play);
    const row = (index: number) =>
      set(moveRow(index, moveInWords(text, route.moves[index]), route.path[index + 1]), {
        class: index < done && "done",
        "aria-current": index === done && "step",
      });
    this.#rows.show(text.route, route.steps, row, done);
  }
}
