// Everything that <open-the-lock> shows, laid out from one scene.

import { h, set, write } from "../../dom.js";
import type { Text } from "../../text/en/lock.js";
import { button, ICONS, label } from "../controls.js";
import type { Game, Snapshot } from "../models.js";
import { DeadEndList } from "./dead-end-list.js";
import { type Command, KEY_CAPS, listen, type Player } from "./input.js";
import { Padlock } from "./padlock.js";
import { ReviewPanel } from "./review-panel.js";
import { SolutionPanel } from "./solution-panel.js";
import { moveInWords } from "./words.js";

export interface Actions extends Player {
  toggleSolution(): void;
  /** A move of the solution, which unlike the player's own does not pause it. */
  follow(move: string): void;
  retry(): void;
  rewind(moves: number): void;
  redraw(): void;
}

export interface Scene {
  /** Both are missing while the engine loads. */
  game: Game | undefined;
  now: Snapshot | undefined;
  dials: number;
  swaps: boolean;
  hints: boolean;
  deadEnds: string[];
  /** A headline, then any further sentences. */
  message: string[];
  hinted: string | undefined;
}

export class LockView {
  readonly padlock = new Padlock();
  readonly solution: SolutionPanel;
  readonly #review: ReviewPanel;
  readonly #deadEnds = new DeadEndList();
  readonly #tools: Record<Command | "solution" | "retry", HTMLButtonElement>;
  #isReviewDue = false;
  readonly #headline = h("b");
  readonly #detail = h("span");
  readonly #keys = KEY_CAPS.map((caps) => {
    const meaning = h("span");
    return { meaning, element: h("span", {}, h("kbd", {}, caps), " ", meaning) };
  });

  constructor(
    private readonly area: HTMLElement,
    private readonly actions: Actions,
  ) {
    const tool = (name: Command) => button("", () => actions.command(name), ICONS[name]);
    const [undo, redo, restart, hint] = [tool("undo"), tool("redo"), tool("restart"), tool("hint")];
    const solution = button("", actions.toggleSolution, ICONS.solution);
    const retry = button("primary", actions.retry);
    this.#tools = { undo, redo, restart, hint, solution, retry };
    this.solution = new SolutionPanel(actions.follow, actions.redraw);
    this.#review = new ReviewPanel(actions.rewind);
    area.append(
      this.padlock.element,
      h("div", "tools", undo, redo, restart, hint, solution),
      h(
        "div",
        { class: "message", part: "message" },
        h("p", {}, this.#headline, " ", this.#detail),
        retry,
      ),
      this.solution.element,
      this.#review.element,
      this.#deadEnds.element,
      h("p", { class: "keys", part: "keys" }, ...this.#keys.map(({ element }) => element)),
    );
    listen(area, this.padlock, actions);
  }

  draw(text: Text, { game, now, dials, swaps, hints, deadEnds, message, hinted }: Scene): void {
    const isWon = !!now?.solved && now.moves.length > 0;
    const canHelp = !!now && !now.solved && now.optimal !== null;
    set(this.area, { role: "group", "aria-label": text.lock, "aria-busy": !now });
    if (!hints || isWon) this.solution.show();
    this.solution.draw(text, game, now);
    this.padlock.draw(text, now, dials, swaps, hinted ?? this.solution.next);
    // Two frames after the win, so that building the review never holds up the winning move.
    this.#isReviewDue &&= isWon;
    if (isWon && !this.#isReviewDue) {
      requestAnimationFrame(() =>
        requestAnimationFrame(() => {
          this.#isReviewDue = true;
          if (this.area.isConnected) this.actions.redraw();
        }),
      );
    }
    this.#review.draw(text, this.#isReviewDue && hints ? game : undefined, now);
    this.#deadEnds.draw(text, deadEnds, dials);

    const tools = this.#tools;
    label(tools.undo, text.undo, !!now?.canUndo);
    label(tools.redo, text.redo, !!now?.canRedo);
    label(tools.restart, text.restart, !!now?.moves.length);
    label(tools.hint, text.hint, canHelp);
    label(tools.solution, text.solution, canHelp);
    label(tools.retry, text.retry);
    set(tools.solution, { "aria-expanded": `${this.solution.isOpen}`, hidden: !hints });
    tools.hint.hidden = !hints;
    tools.retry.hidden = !isWon;

    // On a phone the solution's list may be out of sight, so its next move is repeated here.
    const { next, left } = this.solution;
    const said = next && !message[0] ? [text.advice(moveInWords(text, next), left)] : message;
    write(this.#headline, said[0] ?? "");
    write(this.#detail, said.slice(1).join(" ").trim());
    set(this.#headline, { class: now?.solved && "best" });
    for (const [index, { meaning, element }] of this.#keys.entries()) {
      write(meaning, text.keys[index] ?? "");
      element.hidden = (index === 2 && !swaps) || (index === 6 && !hints);
    }
  }
}
