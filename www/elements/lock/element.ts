// <open-the-lock>: it passes gestures and calls to the game in Rust, and reports what came of them.

import texts from "texts:lock";
import { isLockError } from "../../errors.js";
import { plainData } from "../../plain-data.js";
import type { LockEventMap, LockHistory, LockState, Solution } from "../../types.js";
import { checkedSwitch, deadEnds, isOn, likelyDials, type PuzzleInput } from "../attributes.js";
import { type Game, newGame, type Snapshot } from "../models.js";
import { PuzzleElement } from "../puzzle-element.js";
import { ON_OFF, PUZZLE_ATTRIBUTES } from "../reflect.js";
import css from "./lock.css";
import { LockView } from "./view.js";
import { hintInWords, moveInWords, standingInWords } from "./words.js";

const FRESH: LockHistory = { actions: [], undone: 0, hintsUsed: 0 };

export class LockElement extends PuzzleElement<Game> {
  static override attributes = { ...PUZZLE_ATTRIBUTES, hints: ON_OFF };

  /** The history, while the element is out of the page. */
  #saved = FRESH;
  #deadEnds: string[] | undefined;
  #now: Snapshot | undefined;
  #message: string[] = [];
  /** The answer to the last gesture. It lasts until the lock next changes. */
  #hint: Solution | null | undefined;
  #refusedCode: string | undefined;

  readonly #view: LockView = new LockView(this.content, {
    move: (move) => this.#gesture(move),
    follow: (move) => this.model && this.#play(move),
    command: (name) => {
      const isOffered = name !== "hint" || isOn(this, "hints");
      const { solved, hintsUsed } = this.state ?? {};
      // Restarting keeps the helped mark, which after a win is never what the player wants.
      if (name === "restart" && solved && hintsUsed) this.#retry();
      else if (isOffered && this.model) this[name]();
      return isOffered;
    },
    toggleSolution: () => {
      const route = this.#view.solution.isOpen ? null : this.model?.hint();
      this.#view.solution.show(route);
      this.redraw();
      if (!route?.steps) return;
      this.announce(this.text.advice(moveInWords(this.text, route.moves[0]), route.steps));
      this.#report("lock-hint");
    },
    retry: () => this.#retry(),
    rewind: (moves) =>
      this.#change(this.text.undo, (game) => {
        for (let made = game.snapshot().moves.length; made > moves; made--) game.undo();
        // The review has named the better move, so what follows is helped.
        this.#hint = game.hint();
        return true;
      }),
    redraw: this.redraw,
  });

  private get text() {
    return texts[this.language];
  }

  constructor() {
    super(css);
  }

  get state(): LockState | null {
    const now = this.model?.snapshot();
    if (!now) return null;
    const { code, target, moves, optimal, solved, hintsUsed } = now;
    return { code, target, moves, optimal, solved, hintsUsed };
  }

  get history(): LockHistory | null {
    return this.model?.history() ?? null;
  }

  set history(history: LockHistory) {
    this.withModel((game) => {
      this.#reset(game, history);
      this.redraw();
    });
  }

  play(move: string): void {
    this.#view.solution.pause();
    this.#play(move);
  }

  undo(): void {
    this.#command("undo");
  }

  redo(): void {
    this.#command("redo");
  }

  restart(): void {
    this.#command("restart");
  }

  hint(): Solution | null {
    const route = this.requireModel().hint();
    if (route?.steps) {
      // A copy, since the caller may change what it is given.
      this.#hint = { ...route, moves: route.moves.slice(0, 1), path: route.path.slice(0, 2) };
      this.#refusedCode = undefined;
    }
    this.redraw();
    this.announce(this.#message.join(" "));
    if (route?.steps) this.#report("lock-hint");
    return route;
  }

  override focus(options?: FocusOptions): void {
    this.wake();
    this.#view.padlock.dials[0]?.drum.focus(options);
  }

  override disconnectedCallback(): void {
    this.#view.solution.pause();
    super.disconnectedCallback();
  }

  #command(name: "undo" | "redo" | "restart"): void {
    this.#view.solution.pause();
    this.#change(this.text[name], (game) => game[name]());
  }

  #retry(): void {
    this.#change(this.text.retry, (game) => {
      this.#reset(game, FRESH);
      return true;
    });
  }

  #play(move: string): boolean {
    let played: string | null = null;
    return this.#change(
      () => moveInWords(this.text, played ?? ""),
      (game) => {
        played = game.play(move);
        return !!played;
      },
    );
  }

  /** A player's move. Where a caller would get an error, a player gets an explanation. */
  #gesture(move: string): boolean {
    this.#view.solution.pause();
    try {
      return !!this.model && !this.#now?.solved && this.#play(move);
    } catch (error) {
      if (!isLockError(error)) throw error;
      if (error.code === "dead-end") {
        this.#refusedCode = error.value;
        this.redraw();
        this.announce(this.#message.join(" "));
      }
      return false;
    }
  }

  /** Runs `step`, and if that changed the game, draws it, says it and fires its events. */
  #change(action: string | (() => string), step: (game: Game) => boolean): boolean {
    const game = this.requireModel();
    const [before, hint] = [this.#now, this.#hint];
    if (!step(game)) return false;
    if (this.#hint === hint) this.#hint = undefined;
    this.#refusedCode = undefined;
    this.redraw();
    const now = this.#now;
    if (!before || !now) return true;
    this.#view.padlock.animate(before, now);
    const words = typeof action === "string" ? action : action();
    const moved = this.text.moved(words, [...now.code].join(" "), now.moves.length);
    this.announce([moved, ...(now.solved || this.#hint ? this.#message : [])].join(" "));
    if (now.solved) this.#report("lock-move", "lock-solved");
    else this.#report("lock-move");
    return true;
  }

  #report(...types: (keyof LockEventMap)[]): void {
    this.emit(types, () => this.state);
  }

  #reset(game: Game, history: LockHistory): void {
    game.restore(plainData(history, "history"));
    this.#hint = this.#refusedCode = undefined;
    this.#view.solution.show();
  }

  protected variant(): string {
    if (!checkedSwitch(this, "hints")) this.#hint = undefined;
    return "";
  }

  protected open(puzzle: PuzzleInput, isNew: boolean): Game {
    const game = newGame(puzzle);
    if (isNew) {
      this.#reset(game, FRESH);
      // Codes of one length sort as text does, and a sorted list can be searched by eye.
      this.#deadEnds = game.deadEnds().sort();
      this.announce("");
    } else {
      game.restore(plainData(this.#saved, "history"));
    }
    return game;
  }

  protected close(game: Game): void {
    this.#saved = game.history();
    game.free();
  }

  protected draw(game: Game | undefined): void {
    const { text } = this;
    const now = game?.snapshot();
    const hint = this.#refusedCode ? null : this.#hint;
    this.#now = now;
    if (!game || !now) this.#message = [];
    else if (this.#refusedCode) this.#message = [text.blocked(this.#refusedCode)];
    else
      this.#message = hint
        ? hintInWords(text, game, now, hint)
        : standingInWords(text, now, this.#deadEnds ?? []);
    this.#view.draw(text, {
      game,
      now,
      dials: now?.code.length ?? likelyDials(this),
      swaps: now?.swaps ?? isOn(this, "swaps"),
      hints: isOn(this, "hints"),
      deadEnds: this.#deadEnds ?? deadEnds(this),
      message: this.#message,
      hinted: hint?.moves[0],
    });
  }
}
