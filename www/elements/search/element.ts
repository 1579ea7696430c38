// <open-the-lock-search>: one or two searches of a puzzle, on a shared timeline.

import texts from "texts:search";
import type { PuzzleInput } from "../shared/attributes.js";
import { isFar } from "../shared/lazy-mount.js";
import { PuzzleElement } from "../shared/puzzle-element.js";
import { type Options, readOptions, SEARCH_OPTIONS } from "./options.js";
import { mapPalette } from "./palette.js";
import { PICTURE, type PictureFile } from "./picture-channel.js";
import { pictureFile } from "./picture-file.js";
import { type Picture, picturesOf } from "./pictures.js";
import { Quiz } from "./quiz.js";
import type { Actions, Scene } from "./scene.js";
import css from "./search.css";
import { Search } from "./search.js";
import type { SearchEventMap, SearchState } from "./types.js";
import { View } from "./view.js";

/** A search that discovers more codes than this holds megabytes. */
const LARGE = 20_000;

const inPage = new Set<SearchElement>();

interface State {
  /** Each puzzle gets a new array, so a new array means a new puzzle. */
  searches: Search[];
  /** The steps that the layer buttons go to, from 0 to the last. */
  stops: number[];
  step: number;
  /** Whether the `step` attribute must be followed at the next drawing. */
  mustSeek: boolean;
  /** The code pointed at, or `""`. */
  pointed: string;
  /** The puzzle as JSON. Another algorithm or heuristic leaves it the same. */
  puzzleKey: string;
  /** Whether the puzzle is changing because the reader has changed a dead end. */
  isEditing: boolean;
  /** The dead ends as they were before the reader changed them. */
  authoredDeadEnds?: string[] | undefined;
  /** The picture that the reader switched to, or edited on. */
  chosenPicture?: Picture | undefined;
  quiz?: Quiz | undefined;
  /** What `lock-step` last told the page. */
  reported?: { step: number; searches: Search[] };
}

export class SearchElement extends PuzzleElement<Search[], keyof SearchEventMap> {
  static override attributes = { ...PuzzleElement.attributes, ...SEARCH_OPTIONS };

  declare deadEnds: string | null;

  #view: View | undefined;
  readonly #state: State = {
    searches: [],
    stops: [0],
    step: 0,
    mustSeek: false,
    pointed: "",
    puzzleKey: "",
    isEditing: false,
  };

  constructor() {
    super(css);
    // A tag that is being upgraded still has the room that its page reserved. It keeps that until built.
    const reserved = this.clientHeight;
    if (reserved) this.content.style.setProperty("--reserved", `${reserved}px`);
  }

  get step(): number {
    return this.model ? this.#state.step : 0;
  }

  get state(): SearchState | null {
    if (!this.model) return null;
    const { step, quiz } = this.#state;
    const searches = this.#state.searches.map((search) => search.progress(step));
    return { step, steps: this.#lastStep, searches, quiz: quiz?.score ?? null };
  }

  get #lastStep(): number {
    return this.#state.stops.at(-1) ?? 0;
  }

  get #isLarge(): boolean {
    return this.#state.searches.some(({ outline }) => outline.discovered > LARGE);
  }

  /** The pictures on offer, and the one on show. */
  #pictures(options: Options): { pictures: Picture[]; picture: Picture | undefined } {
    const { searches, chosenPicture } = this.#state;
    const pictures = picturesOf(options, this.puzzle.start.length, searches);
    return { pictures, picture: pictures.find((each) => each === chosenPicture) ?? pictures[0] };
  }

  override attributeChangedCallback(name: string): void {
    this.#state.mustSeek ||= name === "step";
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
    const { algorithms, heuristic } = readOptions(this);
    return `${algorithms} ${heuristic}`;
  }

  /** Wasm memory never shrinks, so the time to free a search is when another needs the room. */
  readonly #makeRoom = (): void => {
    for (const other of inPage)
      if (other !== this && other.#isLarge && isFar(other.frame.box)) other.sleep();
  };

  protected open(puzzle: PuzzleInput): Search[] {
    const { algorithms, heuristic } = readOptions(this);
    const searches = algorithms.map(
      (algorithm) => new Search(puzzle, algorithm, heuristic, this.#makeRoom),
    );
    const stops = searches.flatMap(({ outline }) => [...outline.layerEnds, outline.steps]);
    const puzzleKey = JSON.stringify(puzzle);
    const state = this.#state;
    const wasMidway = state.step > 0 && state.step < this.#lastStep;
    this.#view?.pause();
    state.searches = searches;
    state.stops = [...new Set([0, ...stops])].sort((a, b) => a - b);
    state.quiz = undefined;
    // An edit keeps the step. From the first or last step it goes to the end, where its result shows.
    this.#moveTo(wasMidway ? state.step : this.#lastStep);
    if (!state.isEditing) {
      state.mustSeek = true;
      state.pointed = "";
      state.chosenPicture = undefined;
      if (puzzleKey !== state.puzzleKey) state.authoredDeadEnds = undefined;
    }
    state.puzzleKey = puzzleKey;
    return searches;
  }

  protected free(searches: Search[]): void {
    for (const search of searches) search.free();
  }

  /** See picture-channel.ts. */
  [PICTURE](): PictureFile | undefined {
    return this.model && pictureFile(this.#scene(readOptions(this)));
  }

  #scene(options: Options): Scene {
    const { start, target, rules } = this.puzzle;
    const { searches, step, stops, pointed, quiz, authoredDeadEnds } = this.#state;
    return {
      text: texts[this.language],
      options,
      palette: mapPalette(this.palette),
      textScale: this.textScale,
      isMappable: searches.every(({ outline }) => outline.grid),
      ...this.#pictures(options),
      start,
      target,
      deadEnds: rules.deadEnds,
      authored: authoredDeadEnds ?? rules.deadEnds,
      searches,
      step,
      stops,
      pointed,
      quiz,
    };
  }

  protected draw(searches: Search[]): void {
    const options = readOptions(this);
    this.#followAttributes(options);
    this.#view ??= new View(this.content, this.#actions());
    this.#view.draw(this.#scene(options));
    // The first drawing fires no `lock-step`. Later ones fire it once drawing has returned.
    this.#state.reported ??= { step: this.#state.step, searches };
    queueMicrotask(() => this.showingErrors(() => this.#reportStep()));
  }

  #actions(): Actions {
    return {
      seek: (step, isAtRest) => this.showingErrors(() => this.#seek(step, isAtRest)),
      point: (code, announce) => this.#point(code, announce),
      toggleDeadEnd: (code) => this.showingErrors(() => this.#toggleDeadEnd(code)),
      pick: (code) => this.showingErrors(() => this.#actOnQuiz((quiz) => quiz.pick(code))),
      proceed: () => this.showingErrors(() => this.#actOnQuiz((quiz) => quiz.proceed())),
      switchPicture: () => {
        const { picture } = this.#pictures(readOptions(this));
        this.#state.chosenPicture = picture === "map" ? "tree" : "map";
        this.redraw();
      },
      restore: () => this.#setDeadEnds(this.#state.authoredDeadEnds ?? []),
      redraw: this.redraw,
    };
  }

  /** Goes to a new `step`. That, or a new `quiz` or `questions`, begins the quiz again. */
  #followAttributes({ step, isQuiz, questions }: Options): void {
    const state = this.#state;
    const wanted = Math.min(step, this.#lastStep);
    // A page that binds `step` both ways sets the step that is on show, which must stop nothing.
    const isSeek = state.mustSeek && wanted !== state.step;
    state.mustSeek = false;
    if (isSeek) {
      this.#view?.pause();
      state.step = wanted;
    }
    const [search] = state.searches;
    const limit = questions || Number.POSITIVE_INFINITY;
    if (!isQuiz || !search) state.quiz = undefined;
    else if (isSeek || limit !== state.quiz?.limit) {
      state.quiz = new Quiz(search, wanted, limit);
      state.step = state.quiz.step;
    }
  }

  #moveTo(step: number): void {
    this.#state.step = Math.min(step, this.#lastStep);
  }

  #seek(step: number, announce: boolean): void {
    this.#moveTo(step);
    this.redraw();
    if (announce) this.announce(this.#view?.summary ?? "");
    this.#reportStep();
  }

  #reportStep(): void {
    const { step, searches, reported } = this.#state;
    if (reported?.step === step && reported.searches === searches) return;
    const { state } = this;
    this.#state.reported = { step: this.#state.step, searches: this.#state.searches };
    if (state) this.emit(["lock-step"], () => state);
  }

  #point(code: string, announce = false): void {
    if (code !== this.#state.pointed) {
      this.#state.pointed = code;
      this.redraw();
    }
    if (announce) this.announce(this.#view?.reading ?? "");
  }

  #actOnQuiz(act: (quiz: Quiz) => void): void {
    const quiz = this.model && this.#state.quiz;
    if (!quiz) return;
    const wasAnswered = quiz.isAnswered;
    act(quiz);
    if (quiz.step !== this.#state.step) this.#state.pointed = "";
    this.#moveTo(quiz.step);
    // It is read first, since a listener for `lock-step` may change the puzzle.
    const answer = quiz.isAnswered && !wasAnswered && this.state;
    this.#seek(quiz.step, quiz.isAnswered !== wasAnswered);
    if (answer) this.emit(["lock-answer"], () => answer);
  }

  #toggleDeadEnd(code: string): void {
    if (!code || !this.model || !readOptions(this).canEdit) return;
    const { deadEnds } = this.puzzle.rules;
    const others = deadEnds.filter((other) => other !== code);
    this.#state.authoredDeadEnds ??= deadEnds;
    this.#setDeadEnds(others.length < deadEnds.length ? others : [...others, code]);
  }

  #setDeadEnds(deadEnds: string[]): void {
    this.#state.chosenPicture = this.#pictures(readOptions(this)).picture;
    this.#state.isEditing = true;
    this.deadEnds = deadEnds.join() || null;
    this.wake();
    this.#state.isEditing = false;
    this.announce(`${this.#view?.reading} ${this.#view?.summary}`);
    this.#reportStep();
  }
}
