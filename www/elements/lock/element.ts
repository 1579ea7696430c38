// <open-the-lock>. A gesture or a call changes the model, the model gives a scene, and the view draws it.

import texts from "texts:lock";
import { isLockError } from "../../engine/errors.js";
import type { Solution } from "../../engine/types.js";
import type { PuzzleInput } from "../shared/attributes.js";
import { PuzzleElement } from "../shared/puzzle-element.js";
import type { Command } from "./actions.js";
import { sceneOf } from "./build-scene.js";
import css from "./lock.css";
import { type Action, changeInWords, messageAloud, planInWords } from "./messages.js";
import { NOTES, type NotesChannel } from "./notes.js";
import { LOCK_OPTIONS, readLockOptions } from "./options.js";
import { Play } from "./play.js";
import type { Scene, Setting } from "./scene.js";
import { hasWon } from "./state.js";
import type { LockHistory, LockState, PlayEventMap } from "./types.js";
import { LockView } from "./view.js";

/** Milliseconds on, off and on: the click and the snap of a perfect opening. */
const SNAP = [15, 60, 35];

export class LockElement extends PuzzleElement<Play, keyof PlayEventMap> {
  static override attributes = { ...PuzzleElement.attributes, ...LOCK_OPTIONS };

  #options = readLockOptions({});
  readonly #cssStates: CustomStateSet | undefined = this.attachInternals?.().states;
  #cachedView: LockView | undefined;
  /** The interval that plays the solution; 0 while it is paused. */
  #timer = 0;

  readonly [NOTES]: NotesChannel = {
    read: () => structuredClone(this.requireModel().state.notes),
    restore: (notes) => {
      this.requireModel().restoreNotes(notes);
      this.redraw();
    },
    retry: () => this.#command(this.requireModel(), "retry"),
    onChange: () => {},
  };

  constructor() {
    super(css);
  }

  get state(): LockState | null {
    const now = this.model?.state.now;
    if (!now) return null;
    const { code, target, moves, optimal, solved, hintsUsed } = now;
    return { code, target, moves: [...moves], optimal, solved, hintsUsed };
  }

  get history(): LockHistory | null {
    return structuredClone(this.model?.state.history ?? null);
  }

  set history(history: LockHistory) {
    this.withModel((play) => {
      play.restore(history);
      this.#pause();
      this.redraw();
      this.#reviewSoon(play);
    });
  }

  play(move: string): void {
    this.#pause();
    this.#change((play) => play.play(move));
  }

  undo(): void {
    this.#step("undo");
  }

  redo(): void {
    this.#step("redo");
  }

  restart(): void {
    this.#step("restart");
  }

  hint(): Solution | null {
    const play = this.requireModel();
    const route = play.hint();
    this.#showHint(play, !!route?.steps);
    return route;
  }

  override focus(options?: FocusOptions): void {
    this.wake();
    this.#cachedView?.padlock.focus(0, options);
  }

  override disconnectedCallback(): void {
    this.#pause();
    super.disconnectedCallback();
  }

  get #view(): LockView {
    this.#cachedView ??= new LockView(this.content, {
      move: (move) => this.#forPlayer((play) => this.#move(play, move)) ?? false,
      command: (name) => this.#forPlayer((play) => this.#command(play, name)),
      pick: (place) => this.#forPlayer((play) => this.#pick(play, place)),
      join: (place) => this.#forPlayer((play) => this.#join(play, place)),
      redraw: this.redraw,
    });
    return this.#cachedView;
  }

  readonly #commands: Record<Command, (play: Play) => void> = {
    undo: () => this.undo(),
    redo: () => this.redo(),
    restart: () => this.restart(),
    retry: (play) => this.#change(() => play.retry(), "retry"),
    retryFrom: (play) => this.#change(() => play.retryFromMistake(), "undo", "lock-hint"),
    hint: (play) => this.#showHint(play, play.nextHint()),
    rewind: (play) => {
      this.#pause();
      this.#change(() => play.rewind(), "rewind");
    },
    review: (play) => {
      play.openReview();
      this.redraw();
      this.#view.scrollToReview();
      this.announce(texts[this.language].reviewShown);
      this[NOTES].onChange();
    },
    solution: (play) => {
      this.#pause();
      play.toggleSolution();
      this.redraw();
      if (!play.state.solution) return;
      this.#announceMessage(play, "lock-hint");
      this.#view.scrollToSolution();
    },
    step: (play) => {
      this.#pause();
      this.#follow(play);
    },
    play: (play) => {
      // Slow enough to follow, unless that would take minutes.
      const pace = Math.max(16, Math.min(700, 30_000 / (play.state.solution?.steps ?? 1)));
      if (this.#timer) this.#pause();
      else this.#timer = setInterval(() => this.#forPlayer((play) => this.#follow(play)), pace);
      this.redraw();
    },
    copy: async (play) => {
      try {
        await navigator.clipboard.writeText(play.state.now.moves.join(" "));
        play.state.remark = { kind: "copied" };
      } catch {
        play.state.remark = { kind: "uncopied" };
      }
      this.redraw();
      this.#announceMessage(play);
    },
  };

  /** The review may have scrolled the dials away, so a command that shuts the lock brings them back. */
  #command(play: Play, name: Command): void {
    const wasWon = hasWon(play.state);
    this.#commands[name](play);
    if (wasWon && !hasWon(play.state)) this.#view.scrollToPadlock();
  }

  /** A player has no way to catch an error, so the lock shows it as its message, and plays on. */
  #forPlayer<Result>(action: (play: Play) => Result): Result | undefined {
    const play = this.model;
    if (!play) return undefined;
    try {
      return action(play);
    } catch (error) {
      if (!isLockError(error)) throw error;
      this.#pause();
      play.state.remark = { kind: "error", error };
      this.redraw();
      this.#announceMessage(play);
      this.report(error);
      return undefined;
    }
  }

  /** The player's own move. Returns whether it was made. */
  #move(play: Play, move: string): boolean {
    this.#pause();
    const { remark } = play.state;
    const isMade = this.#change(() => play.tryMove(move));
    if (isMade && this.#scene(play).score?.perfect) navigator.vibrate?.(SNAP);
    if (!isMade && play.state.remark !== remark) {
      this.redraw();
      this.#view.padlock.refuse(move);
      this.#announceMessage(play);
    }
    return isMade;
  }

  #step(name: "undo" | "redo" | "restart"): void {
    this.#pause();
    this.#change((play) => play[name](), name);
  }

  #follow(play: Play): void {
    const { solution } = this.#scene(play);
    const move = solution?.route.moves[solution.done];
    if (move) this.#change(() => play.play(move));
    else this.#pause();
  }

  #pause(): void {
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  #showHint(play: Play, isHelp: boolean): void {
    this.redraw();
    if (isHelp) this.#announceMessage(play, "lock-hint");
    else this.#announceMessage(play);
  }

  #pick(play: Play, place: number): void {
    if (play.state.example || play.state.now.solved) return;
    play.pick(place);
    this.redraw();
    const text = texts[this.language];
    this.announce(
      play.state.picked ? text.picked(play.state.now.code.charAt(place - 1), place) : text.unpicked,
    );
  }

  #join(play: Play, place: number): void {
    const from = play.join(place);
    if (from === undefined) return;
    this.redraw();
    this.announce(planInWords(this.#scene(play), from));
    this[NOTES].onChange();
  }

  /** Runs `step`, and if that changed the game, draws it, says it and fires its events. */
  #change(
    step: (play: Play) => boolean,
    action?: Action,
    ...events: (keyof PlayEventMap)[]
  ): boolean {
    const play = this.requireModel();
    const before = play.state.now;
    if (!step(play)) return false;
    const { now } = play.state;
    this.redraw();
    this.#view.padlock.animate(before, now);
    if (now.solved && !before.solved) this.#view.opening.play();
    this.#reviewSoon(play);

    this.announce(changeInWords(this.#scene(play), action));
    if (now.solved) events.push("lock-solved");
    this.emit(["lock-move", ...events], () => this.state);
    return true;
  }

  /** Says the message aloud, and fires any events. */
  #announceMessage(play: Play, ...events: (keyof PlayEventMap)[]): void {
    this.announce(messageAloud(this.#scene(play)));
    this.emit(events, () => this.state);
  }

  /** After the opening, and two frames more, so that building the review never holds up a win. */
  async #reviewSoon(play: Play): Promise<void> {
    if (!play.state.isReviewOpen) return;
    await this.#cachedView?.opening.finished;
    requestAnimationFrame(() =>
      requestAnimationFrame(() => {
        this.#forPlayer((play) => play.reviewWin());
        this.redraw();
      }),
    );
  }

  #setting(): Setting {
    return {
      language: this.language,
      text: texts[this.language],
      ...this.puzzle,
      dials: this.puzzle.start.length,
      ...this.#options,
      isExample: !!this.#options.route,
      isPlaying: !!this.#timer,
      hasNext: !!this.querySelector(":scope > [slot=next]"),
    };
  }

  #scene(play: Play): Scene {
    return sceneOf(play.state, this.#setting());
  }

  protected variant(): string {
    this.#options = readLockOptions(this);
    const { hints, route, isAttempt } = this.#options;
    if (!hints) this.built?.model.withdrawHint();
    return `${isAttempt} ${route}`;
  }

  protected open(puzzle: PuzzleInput): Play {
    const play = new Play(puzzle, this.#options);
    this.#pause();
    this.announce("");
    return play;
  }

  protected free(play: Play): void {
    play.free();
  }

  protected draw(play: Play): void {
    const scene = this.#scene(play);
    this.#view.draw(scene);
    // The stylesheet widens the host for a panel, or for large text. An older browser does without.
    this.#cssStates?.[scene.solution || scene.review ? "add" : "delete"]("--wide");
    this.#cssStates?.[this.textScale > 1 ? "add" : "delete"]("--large-text");
  }
}
