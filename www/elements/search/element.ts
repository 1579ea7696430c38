// <open-the-lock-search>: one or two searches of a puzzle, on a shared timeline.

import texts from "texts:search";
import type { PuzzleInput } from "../shared/attributes.js";
import { isFar } from "../shared/lazy-mount.js";
import { PuzzleElement } from "../shared/puzzle-element.js";
import { FLAG, PUZZLE_ATTRIBUTES, TEXT, WORDS } from "../shared/reflect.js";
import { Grid } from "./grid.js";
import { checkOptions, type Options, readOptions } from "./options.js";
import { mapPalette } from "./palette.js";
import { type Picture, picturesOf } from "./pictures.js";
import { isAnswered, OpenQuiz } from "./quiz.js";
import { Run } from "./run.js";
import { ScoredQuiz } from "./scored-quiz.js";
import css from "./search.css";
import type { SearchEventMap, SearchState } from "./types.js";
import { View } from "./view.js";

/** A search that discovers more codes than this holds megabytes. */
const LARGE = 20_000;

const inPage = new Set<SearchElement>();

export class SearchElement extends PuzzleElement<Run[], keyof SearchEventMap> {
  static override attributes = {
    ...PUZZLE_ATTRIBUTES,
    algorithm: { get: TEXT.get, spell: WORDS.spell },
    heuristic: TEXT,
    step: TEXT,
    show: WORDS,
    readonly: FLAG,
    quiz: FLAG,
    questions: TEXT,
  };

  declare deadEnds: string | null;

  #view: View | undefined;
  #step = 0;
  #stops = [0];
  /** Whether the `step` attribute has been set since it was last obeyed. */
  #mustSeek = false;
  /** What listeners last heard of. The stops stand for the puzzle, as each has its own. */
  #reported: [step: number, stops: number[]] | undefined;
  #pointed = "";
  readonly #picks = new Map<Run, string>();
  #quiz: OpenQuiz | ScoredQuiz | undefined;
  /** The options that the quiz was made for. */
  #quizKind = "";
  /** Whether the code pointed at is a cursor that keys move, and not just under the mouse. */
  #isCursor = false;
  /** The picture on show, and whether it is to stay whatever the searches become. */
  #picture: Picture | undefined;
  #keepsPicture = false;
  #isEditing = false;
  /** The dead ends as they were before the reader changed them. */
  #authored: string[] | undefined;
  /** The puzzle last opened, which another algorithm or heuristic leaves as it is. */
  #opened = "";
  #isLarge = false;

  constructor() {
    super(css);
    // A tag that is being upgraded still has the room that its page reserved. It keeps that until built.
    const reserved = this.clientHeight;
    if (reserved) this.content.style.setProperty("--reserved", `${reserved}px`);
  }

  get step(): number {
    return this.model ? this.#step : 0;
  }

  get state(): SearchState | null {
    const runs = this.model;
    const step = this.#step;
    if (!runs) return null;
    const searches = runs.map((run) => run.progress(step));
    return { step, steps: this.#last, searches, quiz: this.#quiz?.score ?? null };
  }

  get #last(): number {
    return this.#stops.at(-1) ?? 0;
  }

  override attributeChangedCallback(name: string): void {
    this.#mustSeek ||= name === "step";
    super.attributeChangedCallback(name);
  }

  override connectedCallback(): void {
    inPage.add(this);
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    inPage.delete(this);
    this.#view?.rest();
    super.disconnectedCallback();
  }

  protected variant(): string {
    checkOptions(this);
    const { algorithms, heuristic } = readOptions(this);
    return `${algorithms} ${heuristic}`;
  }

  /** Wasm memory never shrinks, so the time to free a search is when another needs the room. */
  readonly #makeRoom = (): void => {
    for (const other of inPage) if (other !== this && other.#isLarge && isFar(other)) other.sleep();
  };

  protected open(puzzle: PuzzleInput): Run[] {
    const { algorithms, heuristic } = readOptions(this);
    const runs = algorithms.map(
      (algorithm) => new Run(puzzle, algorithm, heuristic, this.#makeRoom),
    );
    this.#isLarge = runs.some(({ outline }) => outline.discovered > LARGE);

    // An edit holds its place, except at either end: it is at the last step that an edit shows.
    const wasMidway = this.#step > 0 && this.#step < this.#last;
    const stops = runs.flatMap(({ outline }) => [...outline.layerEnds, outline.steps]);
    this.#stops = [...new Set([0, ...stops])].sort((a, b) => a - b);
    this.#moveTo(wasMidway ? this.#step : this.#last);
    this.#view?.pause();
    [this.#quizKind, this.#keepsPicture] = ["", this.#isEditing];
    const opened = JSON.stringify(puzzle);
    if (!this.#isEditing) {
      [this.#mustSeek, this.#pointed] = [true, ""];
      if (opened !== this.#opened) this.#authored = undefined;
    }
    this.#opened = opened;
    return runs;
  }

  protected free(runs: Run[]): void {
    for (const run of runs) run.free();
  }

  protected draw(runs: Run[]): void {
    const options = readOptions(this);
    this.#obey(options, runs);
    const { start, target, rules } = this.puzzle;
    const { deadEnds } = rules;
    const pictures = picturesOf(options, start.length, runs);
    const kept = pictures.find((picture) => this.#keepsPicture && picture === this.#picture);
    this.#picture = kept ?? pictures[0];
    const quiz = this.#quiz;
    this.#view ??= new View(this.content, {
      seek: (step, isAtRest) => this.showingErrors(() => this.#seek(step, isAtRest)),
      point: (code, announce) => this.#point(code, announce),
      choose: (code, index) => this.showingErrors(() => this.#choose(code, index)),
      pick: (code) => this.#takeQuiz((scored) => scored.pick(code)),
      proceed: () => this.#takeQuiz((scored) => scored.proceed()),
      switchPicture: () => {
        [this.#picture, this.#keepsPicture] = [this.#picture === "map" ? "tree" : "map", true];
        this.redraw();
      },
      restore: () => this.#edit(this.#authored ?? []),
      redraw: this.redraw,
    });
    this.#view.draw({
      text: texts[this.language],
      options,
      palette: mapPalette(this.palette),
      textScale: this.textScale,
      grid: Grid.of(start.length, rules.digits === "0-9" ? 0 : 1),
      pictures,
      picture: this.#picture,
      start,
      target,
      deadEnds,
      authored: this.#authored ?? deadEnds,
      runs,
      step: this.#step,
      stops: this.#stops,
      pointed: this.#pointed,
      picks: this.#picks,
      farthest: quiz instanceof OpenQuiz ? quiz.farthest : this.#last,
      scoredQuiz: quiz instanceof ScoredQuiz ? quiz : undefined,
    });
    // Opening is no change of step. Later changes of attribute are told once drawing has returned.
    this.#reported ??= [this.#step, this.#stops];
    queueMicrotask(() => this.showingErrors(() => this.#report()));
  }

  /** Follows a new `step`, and begins the quiz again there or if it is of a new kind. */
  #obey({ step, isQuiz, questions }: Options, [run]: Run[]): void {
    // A page that binds `step` both ways sets the step that is on show, which must stop nothing.
    const isSeek = this.#mustSeek && Math.min(step, this.#last) !== this.#step;
    this.#mustSeek = false;
    if (isSeek) {
      this.#view?.pause();
      this.#moveTo(step);
    }
    const kind = `${isQuiz} ${questions}`;
    if (!run || (!isSeek && kind === this.#quizKind)) return;
    this.#quizKind = kind;
    if (questions) {
      const from = Math.min(step, this.#last);
      this.#quiz = new ScoredQuiz(run.questions(from, questions), from);
      this.#moveTo(this.#quiz.step);
    } else this.#quiz = isQuiz ? new OpenQuiz(this.#step) : undefined;
  }

  #moveTo(step: number): void {
    this.#step = Math.min(step, this.#last);
    this.#picks.clear();
  }

  #seek(step: number, isAtRest: boolean): void {
    this.#moveTo(step);
    this.#show(isAtRest);
  }

  #show(announce: boolean): void {
    this.redraw();
    if (announce) this.announce(this.#view?.summary ?? "");
    this.#report();
  }

  #report(): void {
    if (this.#reported?.[0] === this.#step && this.#reported[1] === this.#stops) return;
    const { state } = this;
    this.#reported = [this.#step, this.#stops];
    if (state) this.emit(["lock-step"], () => state);
  }

  #point(code: string, announce = false): void {
    this.#isCursor = announce;
    if (code !== this.#pointed) {
      this.#pointed = code;
      this.redraw();
    }
    if (announce) this.announce(this.#view?.reading ?? "");
  }

  #choose(code: string, index: number): void {
    const [runs = [], { canEdit }] = [this.model, readOptions(this)];
    const run = runs[index];
    if (!run || !code) return;
    if (canEdit) {
      const deadEnds = this.puzzle.rules.deadEnds;
      const others = deadEnds.filter((other) => other !== code);
      this.#authored ??= deadEnds;
      this.#edit(others.length < deadEnds.length ? others : [...others, code]);
    } else if (this.#quiz instanceof OpenQuiz && !isAnswered(run, this.#step, this.#picks)) {
      this.#quiz.answer(run, this.#step, code);
      this.#picks.set(run, code);
      if (runs.every((each) => isAnswered(each, this.#step, this.#picks))) {
        this.#moveTo(this.#step + 1);
        this.#quiz.farthest = Math.max(this.#quiz.farthest, this.#step);
        // The trail of the code just picked would hide what the step found.
        if (!this.#isCursor || this.#step >= run.outline.steps) this.#pointed = "";
      }
      this.#showQuiz(true);
    }
  }

  /** `act` returns whether it answered a question. */
  #takeQuiz(act: (quiz: ScoredQuiz) => boolean): void {
    if (!this.model || !(this.#quiz instanceof ScoredQuiz)) return;
    const { number } = this.#quiz;
    const isAnswer = act(this.#quiz);
    if (this.#quiz.step !== this.#step) this.#pointed = "";
    this.#moveTo(this.#quiz.step);
    if (isAnswer || number !== this.#quiz.number)
      this.showingErrors(() => this.#showQuiz(isAnswer));
    else this.#show(false);
  }

  #showQuiz(isAnswer: boolean): void {
    const { state } = this;
    this.#show(true);
    if (isAnswer && state) this.emit(["lock-answer"], () => state);
  }

  #edit(deadEnds: string[]): void {
    this.#isEditing = true;
    this.deadEnds = deadEnds.join() || null;
    this.wake();
    this.#isEditing = false;
    this.announce(`${this.#view?.reading} ${this.#view?.summary}`);
    this.#report();
  }
}
