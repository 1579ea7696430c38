// What both elements share: loading, attributes, errors, and the life of their Rust object.

import { cannotStyle, isLockError, lockError } from "../../engine/errors.js";
import { isLoaded, loadNow } from "../../engine/load.js";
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
  unwatchHostPage,
  watchHostPage,
} from "./host-page.js";
import type { Palette } from "./host-theme.js";
import { stopWaiting, whenNear, whenNearAgain } from "./lazy-mount.js";
import { PuzzleAttributes } from "./puzzle-attributes.js";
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
  #wasPrinting = false;
  #error: LockError | undefined;
  #errorReport: Promise<void> | undefined;
  /** Why this browser cannot show the element at all. */
  #unsupported: LockError | undefined;
  /** The attributes of the puzzle on show. */
  #shown: PuzzleAttributes | undefined;
  #model: Model | undefined;
  #pendingAction: ((model: Model) => void) | undefined;

  constructor(css: string) {
    super();
    this.#css = baseCss + css;
  }

  /** Checks the subclass's own attributes, and returns any whose change makes a new puzzle. */
  protected abstract variant(): string;
  /** Builds the model of a new puzzle. */
  protected abstract open(puzzle: PuzzleInput): Model;
  /** Frees the model's wasm memory. The model takes it again if it is used. */
  protected abstract free(model: Model): void;
  protected abstract draw(model: Model): void;

  get ready(): Promise<void> {
    this.#markAwake();
    return this.#schedule().then(() => this.#errorReport);
  }

  connectedCallback(): void {
    replayEarlyProperties(this);
    this.#hasConnected = true;
    try {
      adoptStyles(this.#frame.root, this.#css);
    } catch (cause) {
      this.#unsupported = cannotStyle(cause);
      this.#isStale = true;
    }
    if (this.#isStale) this.#schedule();
    watchHostPage(this, this.#onHostPageChange);
    if (!this.#isAwake) whenNear(this, () => this.wake());
    else if (!this.#isStale) this.#refresh();
  }

  disconnectedCallback(): void {
    unwatchHostPage(this.#onHostPageChange);
    stopWaiting(this);
    this.#releaseIfDetached();
  }

  attributeChangedCallback(_name: string): void {
    this.#isStale = true;
    if (this.isConnected) this.#schedule();
  }

  /** Draws the element now, however far away it is. */
  protected wake(): void {
    this.#markAwake();
    this.#settle();
  }

  /** Gives back the memory of an element that is far from view. What it has drawn stays. */
  protected sleep(): void {
    this.#release();
    if (!this.#isAwake || this.#error) return;
    this.#isAwake = false;
    whenNearAgain(this, () => this.wake());
  }

  #markAwake(): void {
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
      choice(this, "theme", ["light", "dark"], ["auto"]);
      const attributes = new PuzzleAttributes(puzzleInput(this), this.variant());
      if (!this.#isAwake) attributes.check();
      else if (!this.#shown?.meansTheSameAs(attributes)) this.#change(attributes);
    } catch (error) {
      if (!isLockError(error)) throw error;
      this.#show(error);
      return;
    }
    this.#show(undefined);
    this.#runPendingAction();
  }

  /** The old model goes only once the new one has proved sound, so a typing error loses no game. */
  #change(attributes: PuzzleAttributes): void {
    this.#release();
    this.#model = this.open(attributes.input);
    this.#shown = attributes;
    this.#releaseIfDetached();
  }

  /** Runs `action`. If the engine refuses or fails, the element shows that in place. */
  protected showingErrors(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!isLockError(error)) throw error;
      this.#show(error);
    }
  }

  #show(error: LockError | undefined): void {
    const isNews = error?.message !== this.#error?.message;
    this.#error = error;
    this.#isAwake ||= !!error;
    this.#refresh();
    if (error && isNews) this.report(error, () => this.#error?.message === error.message);
  }

  /** Fires `lock-error`, once the page can hear it. */
  protected report(error: LockError, isCurrent = () => true): void {
    this.#errorReport = pageIsListening().then(() => {
      if (isCurrent()) this.emit(["lock-error"], () => error);
    });
  }

  /** An element out of the page holds no wasm memory. */
  #releaseIfDetached(): void {
    queueMicrotask(() => this.isConnected || this.#release());
  }

  #release(): void {
    if (this.#model) this.free(this.#model);
  }

  #currentModel(): Model | undefined {
    if (!this.isConnected) this.#releaseIfDetached();
    return this.#error ? undefined : this.#model;
  }

  /** The model for the attributes as they stand now, if they make a puzzle. */
  protected get model(): Model | undefined {
    if (isLoaded()) this.wake();
    return this.#currentModel();
  }

  /** The puzzle in its fixed form. There must be a model. */
  protected get puzzle(): CheckedPuzzle {
    return (this.#shown as PuzzleAttributes).check();
  }

  protected requireModel(): Model {
    const model = this.model;
    if (model) return model;
    throw (
      this.#error ??
      lockError({ code: "not-ready" }, "the lock is not ready; await its `ready` first")
    );
  }

  /**
   * Runs `action` now, unless the engine has yet to load or a framework is still setting up the
   * element. Then the last such action waits for the first puzzle, and a failure fires `lock-error`.
   */
  protected withModel(action: (model: Model) => void): void {
    this.#pendingAction = undefined;
    if (this.#shown || (isLoaded() && this.#hasConnected)) action(this.requireModel());
    else this.#pendingAction = action;
  }

  #runPendingAction(): void {
    const action = this.#pendingAction;
    if (!action || !this.#model) return;
    this.#pendingAction = undefined;
    try {
      action(this.#model);
    } catch (error) {
      if (!isLockError(error)) throw error;
      this.report(error);
    }
  }

  readonly #onHostPageChange = (): void => {
    if (!this.#isAwake) {
      this.#wasPrinting = isPrinting();
      if (isPrinting()) this.wake();
      return;
    }
    // A figure is drawn differently on paper, even where its colours stay.
    const hasNewMedium = this.#wasPrinting !== isPrinting();
    this.#wasPrinting = isPrinting();
    if (this.#frame.matchPage() || hasNewMedium || this.language !== inheritedLanguage(this)) {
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
    const model = this.#currentModel();
    if (model) this.showingErrors(() => this.#frame.showContent(language, () => this.draw(model)));
  };

  /** The colours that the frame gives its content, for what CSS does not draw. */
  protected get palette(): Palette {
    return this.#frame.palette;
  }

  /** 1 at the browser's usual font size, and 2 at twice that. */
  protected get textScale(): number {
    return this.#frame.textScale;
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
