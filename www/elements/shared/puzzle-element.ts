// What both elements share: loading, attributes, errors, and the life of their Rust object.

import { isLockError, lockError } from "../../engine/errors.js";
import { isLoaded, loadNow, unavailable } from "../../engine/load.js";
import type { CheckedPuzzle, LockError } from "../../engine/types.js";
import { describeError } from "../../text/errors.js";
import { DEFAULT_LANGUAGE, type Language } from "../../text/language.js";
import { choice, type PuzzleInput, puzzleInput } from "./attributes.js";
import baseCss from "./base.css";
import { Frame } from "./frame.js";
import {
  inheritedLanguage,
  isPrinting,
  pageIsListening,
  unwatchSurroundings,
  watchSurroundings,
} from "./host-page.js";
import type { Palette } from "./host-theme.js";
import { stopWaiting, whenNear } from "./lazy-mount.js";
import { Reading } from "./puzzle-attributes.js";
import { type Reflection, replayEarlyProperties } from "./reflect.js";
import { adoptStyles } from "./sheets.js";

/** A server has no HTMLElement, and importing this file there must be harmless. */
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

/**
 * An element starts asleep: its attributes are checked, but it is neither opened nor drawn until the
 * reader nears it or a script asks for it. So a subclass builds its view on first use.
 */
export abstract class PuzzleElement<Model, EventName extends string> extends Base {
  static attributes: Record<string, Reflection>;

  static get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: it is the subclass's list that is wanted
    return [...Object.keys(this.attributes), "deadends", "lang"];
  }

  protected language: Language = DEFAULT_LANGUAGE;
  readonly #frame = new Frame(this, () => this.wake());
  protected readonly content = this.#frame.content;
  readonly #css: string;
  readonly #events: Event[] = [];

  #isAwake = false;
  #hasConnected = false;
  #isStale = true;
  #error: LockError | undefined;
  #errorReport: Promise<void> | undefined;
  /** Why this browser cannot show the element at all. */
  #unsupported: LockError | undefined;
  /** The attributes of the puzzle on show. */
  #reading: Reading | undefined;
  #model: Model | undefined;
  #early: ((model: Model) => void) | undefined;

  constructor(css: string) {
    super();
    this.#css = baseCss + css;
  }

  /** Checks the subclass's own attributes, and returns any whose change makes a new puzzle. */
  protected abstract variant(): string;
  /** Builds the Rust object: for a new puzzle, or for the old one after a spell out of the page. */
  protected abstract open(puzzle: PuzzleInput, isNew: boolean): Model;
  protected abstract close(model: Model): void;
  protected abstract draw(model: Model): void;

  get ready(): Promise<void> {
    this.#rouse();
    return this.#schedule().then(() => this.#errorReport);
  }

  connectedCallback(): void {
    replayEarlyProperties(this);
    this.#hasConnected = true;
    try {
      adoptStyles(this.#frame.root, this.#css);
    } catch (cause) {
      this.#unsupported = unavailable(cause);
      this.#isStale = true;
    }
    if (this.#isStale) this.#schedule();
    watchSurroundings(this, this.#onSurroundings);
    if (!this.#isAwake) whenNear(this, () => this.wake());
    else if (!this.#isStale) this.#refresh();
  }

  disconnectedCallback(): void {
    unwatchSurroundings(this.#onSurroundings);
    stopWaiting(this);
    this.#releaseIfDetached();
  }

  attributeChangedCallback(_name: string): void {
    this.#isStale = true;
    if (this.isConnected) this.#schedule();
  }

  /** Draws the element now, however far away it is. */
  protected wake(): void {
    this.#rouse();
    this.#settle();
  }

  #rouse(): void {
    this.#isStale ||= !this.#isAwake;
    this.#isAwake = true;
  }

  /** Waits at least a microtask, so that attributes changed one after another make one puzzle. */
  #schedule(): Promise<void> {
    return Promise.resolve().then(() => this.#settle());
  }

  #settle(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    try {
      if (this.#unsupported) throw this.#unsupported;
      loadNow();
      choice(this, "theme", ["light", "dark", "auto"], "light or dark");
      const reading = new Reading(puzzleInput(this), this.variant());
      if (!this.#isAwake) reading.check();
      else if (!this.#reading?.meansTheSameAs(reading)) this.#change(reading);
    } catch (error) {
      if (!isLockError(error)) throw error;
      this.#show(error);
      return;
    }
    this.#show(undefined);
    this.#runEarly();
  }

  /** The old puzzle goes only once the new one has proved sound, so a slip loses no game. */
  #change(reading: Reading): void {
    const old = this.#reading;
    this.#reading = reading;
    let model: Model;
    try {
      model = this.open(reading.input, true);
    } catch (error) {
      this.#reading = old;
      throw error;
    }
    this.#release();
    this.#model = model;
    this.#releaseIfDetached();
  }

  #show(error: LockError | undefined): void {
    const isNews = error?.message !== this.#error?.message;
    this.#error = error;
    this.#isAwake ||= !!error;
    this.#refresh();
    if (error && isNews) this.#report(error, () => this.#error?.message === error.message);
  }

  #report(error: LockError, isCurrent = () => true): void {
    this.#errorReport = pageIsListening().then(() => {
      if (isCurrent()) this.emit(["lock-error"], () => error);
    });
  }

  /** Wasm memory is not garbage collected promptly, so an element out of the page holds none. */
  #releaseIfDetached(): void {
    queueMicrotask(() => this.isConnected || this.#release());
  }

  #release(): void {
    if (this.#model) this.close(this.#model);
    this.#model = undefined;
  }

  #revive(): Model | undefined {
    if (this.#error || !this.#reading) return undefined;
    if (!this.#model) {
      this.#model = this.open(this.#reading.input, false);
      this.#releaseIfDetached();
    }
    return this.#model;
  }

  /** The Rust object for the attributes as they stand now, if they make a puzzle. */
  protected get model(): Model | undefined {
    if (isLoaded()) this.wake();
    return this.#revive();
  }

  /** The puzzle in its fixed form. Only `open` and what follows it may ask. */
  protected get puzzle(): CheckedPuzzle {
    return (this.#reading as Reading).check();
  }

  protected requireModel(): Model {
    const model = this.model;
    if (model) return model;
    throw this.#error ?? lockError("not-ready", "the lock is not ready; await its `ready` first");
  }

  /**
   * Runs `action` now, unless the engine has yet to load or a framework is still setting up the
   * element. Then the last such action waits for the first puzzle, and a failure fires `lock-error`.
   */
  protected withModel(action: (model: Model) => void): void {
    this.#early = undefined;
    if (this.#reading || (isLoaded() && this.#hasConnected)) action(this.requireModel());
    else this.#early = action;
  }

  #runEarly(): void {
    const action = this.#early;
    if (!action || !this.#model) return;
    this.#early = undefined;
    try {
      action(this.#model);
    } catch (error) {
      if (!isLockError(error)) throw error;
      this.#report(error);
    }
  }

  readonly #onSurroundings = (): void => {
    if (!this.#isAwake) {
      if (isPrinting()) this.wake();
    } else if (this.#frame.matchPage() || this.language !== inheritedLanguage(this)) {
      this.redraw();
    }
  };

  /** Reading the page's colours costs a pass over its styles, so `redraw` alone does not. */
  #refresh(): void {
    if (this.#isAwake && this.isConnected && !this.#unsupported) this.#frame.matchPage();
    this.redraw();
  }

  protected readonly redraw = (): void => {
    if (!this.#isAwake) return;
    const [language, error] = [inheritedLanguage(this), this.#error];
    this.language = language;
    if (error) {
      const cannotRun = !isLoaded() || !!this.#unsupported;
      this.#frame.showError(language, describeError(error, language), cannotRun);
    }
    const model = this.#revive();
    if (model) this.#frame.showContent(language, () => this.draw(model));
  };

  /** The colours that the frame gives its content, for what CSS does not draw. */
  protected get palette(): Palette {
    return this.#frame.palette;
  }

  protected announce(words: string): void {
    this.#frame.announce(words);
  }

  /** Events raised from inside a listener wait their turn, so everyone hears them in order. */
  protected emit(types: (EventName | "lock-error")[], detail: () => unknown): void {
    const isIdle = this.#events.length === 0;
    for (const type of types) {
      this.#events.push(new CustomEvent(type, { bubbles: true, composed: true, detail: detail() }));
    }
    if (!isIdle) return;
    for (const event of this.#events) this.dispatchEvent(event);
    this.#events.length = 0;
  }
}
