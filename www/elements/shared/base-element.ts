// What all three elements share: their life cycle, errors and styles, and giving memory back.

import { cannotStyle, isLockError, lockError } from "../../engine/errors.js";
import { engine } from "../../engine/load.js";
import type { LockError } from "../../engine/types.js";
import { describeError } from "../../text/errors.js";
import { type AttributeList, COMMON_ATTRIBUTES, namesIn, readAttributes } from "./attributes.js";
import baseCss from "./base.css";
import { Frame } from "./frame.js";
import {
  inheritedLanguage,
  isPrinting,
  pageIsListening,
  unwatchHostPage,
  watchHostPage,
} from "./host-page.js";
import { stopWaiting, whenNear, whenNearAgain } from "./lazy-mount.js";
import { replayEarlyProperties } from "./reflect.js";
import { adoptStyles } from "./sheets.js";

/** A server has no HTMLElement, and importing this file there must be harmless. */
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

interface LifeCycle<Settings, Model> {
  isAwake: boolean;
  hasConnected: boolean;
  /** Whether the attributes must be read again. */
  isStale: boolean;
  wasPrinting: boolean;
  /** The model, with the settings that it was built from. It outlasts an error. */
  built?: { settings: Settings; model: Model };
  /** What is on show in the model's place. */
  error?: LockError | undefined;
  /** Resolves once the latest `lock-error` has fired. */
  errorReport?: Promise<void>;
  /** A script's call that waits for the first model. */
  pendingAction?: ((model: Model) => void) | undefined;
  /** The events that are being fired, in order. */
  events: Event[];
}

/**
 * Attributes give settings, settings give a model, and the model is drawn. An element starts asleep:
 * its attributes are checked, but nothing is built until the reader nears it or a script asks for it.
 */
export abstract class BaseElement<Settings, Model, EventName extends string> extends Base {
  static attributes: AttributeList = COMMON_ATTRIBUTES;

  static get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: it is the subclass's list that is wanted
    return namesIn(this.attributes);
  }

  protected readonly frame = new Frame(this, () => this.wake());
  protected readonly content = this.frame.content;
  readonly #css: string;
  readonly #state: LifeCycle<Settings, Model> = {
    isAwake: false,
    hasConnected: false,
    isStale: true,
    wasPrinting: false,
    events: [],
  };

  constructor(css: string) {
    super();
    this.#css = baseCss + css;
  }

  /** Throws a `LockError` for a bad attribute. */
  protected abstract readSettings(): Settings;
  protected abstract build(settings: Settings): Model;
  /** Gives back the model's memory. The model takes it again if it is used. */
  protected abstract free(model: Model): void;
  protected abstract draw(model: Model): void;

  /** Throws the error that `build` would, for an element that is asleep. */
  protected checkSettings(_settings: Settings): void {}

  /** Whether the model that was built from one serves for the other too. */
  protected areSame(one: Settings, other: Settings): boolean {
    return JSON.stringify(one) === JSON.stringify(other);
  }

  get ready(): Promise<void> {
    return this.wakeSoon().then(() => this.#state.errorReport);
  }

  connectedCallback(): void {
    const state = this.#state;
    replayEarlyProperties(this);
    state.hasConnected = true;
    // An error may have come from want of memory, or from the document that the element was in.
    state.isStale ||= !!state.error;
    watchHostPage(this, this.#onHostPageChange);
    this.showingErrors(() => this.#adoptStyles());
    if (!state.isAwake) whenNear(this.frame.box, () => this.wake());
    if (state.isStale) this.#settleSoon();
    else this.#refresh();
  }

  disconnectedCallback(): void {
    unwatchHostPage(this.#onHostPageChange);
    stopWaiting(this.frame.box);
    this.#releaseIfDetached();
  }

  /** What the model holds may belong to the document that the element has left. */
  adoptedCallback(): void {
    this.#release();
  }

  attributeChangedCallback(_name: string): void {
    this.#state.isStale = true;
    if (this.isConnected) this.#settleSoon();
  }

  /** Draws the element now, however far away it is. */
  protected wake(): void {
    this.#markAwake();
    this.#settle();
  }

  /** As `wake`, once the script that is running has finished setting attributes. */
  protected wakeSoon(): Promise<void> {
    this.#markAwake();
    return this.#settleSoon();
  }

  /** Gives back the memory of an element that is far from view. What it has drawn stays. */
  protected sleep(): void {
    this.#release();
    if (!this.#state.isAwake || this.#state.error) return;
    this.#state.isAwake = false;
    whenNearAgain(this.frame.box, () => this.wake());
  }

  #markAwake(): void {
    this.#state.isStale ||= !this.#state.isAwake;
    this.#state.isAwake = true;
  }

  #adoptStyles(): void {
    try {
      adoptStyles(this.frame.root, this.#css);
    } catch (cause) {
      throw cannotStyle(cause);
    }
  }

  /** Waits a microtask, so that attributes changed one after another make one model. */
  #settleSoon(): Promise<void> {
    return Promise.resolve().then(() => this.#settle());
  }

  #settle(): void {
    const state = this.#state;
    if (!state.isStale) return;
    state.isStale = false;
    this.showingErrors(() => {
      this.#adoptStyles();
      engine.load();
      readAttributes(COMMON_ATTRIBUTES, this);
      const settings = this.readSettings();
      if (!state.isAwake) this.checkSettings(settings);
      else if (!state.built || !this.areSame(state.built.settings, settings)) {
        this.#release();
        // The old model goes only once the new one has proved sound, so a typing error loses no game.
        state.built = { settings, model: this.build(settings) };
      }
      this.#show(undefined);
      this.#runPendingAction();
    });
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
    const state = this.#state;
    const isNews = error?.message !== state.error?.message;
    state.error = error;
    state.isAwake ||= !!error;
    this.#refresh();
    if (error && isNews) this.report(error, () => state.error?.message === error.message);
  }

  /** Fires `lock-error`, once the page can hear it. */
  protected report(error: LockError, isCurrent = () => true): void {
    this.#state.errorReport = pageIsListening().then(() => {
      if (isCurrent()) this.emit(["lock-error"], () => error);
    });
  }

  /** An element that is out of the page holds no memory. One that is only being moved keeps it. */
  #releaseIfDetached(): void {
    if (!this.isConnected) queueMicrotask(() => this.isConnected || this.#release());
  }

  #release(): void {
    if (this.#state.built) this.free(this.#state.built.model);
  }

  #currentModel(): Model | undefined {
    this.#releaseIfDetached();
    return this.#state.error ? undefined : this.#state.built?.model;
  }

  /** The model for the attributes as they stand now, if they make one. */
  protected get model(): Model | undefined {
    if (engine.isLoaded) this.wake();
    return this.#currentModel();
  }

  /** The last model that was built and its settings, even while an error hides it. */
  protected get built(): { settings: Settings; model: Model } | undefined {
    return this.#state.built;
  }

  protected requireModel(): Model {
    const model = this.model;
    if (model) return model;
    throw (
      this.#state.error ??
      lockError({ code: "not-ready" }, "the lock is not ready; await its `ready` first")
    );
  }

  /**
   * Runs `action` now, unless the engine has yet to load or a framework is still setting up the
   * element. Then the last such action waits for the first model, and a failure fires `lock-error`.
   */
  protected withModel(action: (model: Model) => void): void {
    const state = this.#state;
    state.pendingAction = undefined;
    if (state.built || (engine.isLoaded && state.hasConnected)) action(this.requireModel());
    else state.pendingAction = action;
  }

  #runPendingAction(): void {
    const { pendingAction, built } = this.#state;
    if (!pendingAction || !built) return;
    this.#state.pendingAction = undefined;
    try {
      pendingAction(built.model);
    } catch (error) {
      if (!isLockError(error)) throw error;
      this.report(error);
    }
  }

  readonly #onHostPageChange = (): void => {
    const state = this.#state;
    // A figure is drawn anew for paper: once before printing, and again when the page has its width.
    const hasNewMedium = state.wasPrinting || isPrinting();
    state.wasPrinting = isPrinting();
    if (!state.isAwake) {
      if (isPrinting()) this.wake();
    } else if (this.frame.language !== inheritedLanguage(this)) {
      state.isStale = true;
      this.#settle();
    } else if (this.frame.matchPage() || hasNewMedium) this.redraw();
  };

  /** Reading the page's colours costs a pass over its styles, so `redraw` alone does not. */
  #refresh(): void {
    if (this.#state.isAwake && this.isConnected) this.frame.matchPage();
    this.redraw();
  }

  protected readonly redraw = (): void => {
    const { isAwake, error } = this.#state;
    if (!isAwake) return;
    const language = inheritedLanguage(this);
    this.frame.language = language;
    if (error) {
      const cannotRun = !engine.isLoaded || error.code === "wasm-unavailable";
      this.frame.showError(describeError(error, language), cannotRun);
    }
    const model = this.#currentModel();
    if (model) this.showingErrors(() => this.frame.showContent(() => this.draw(model)));
  };

  /** Events raised from inside a listener wait their turn, so everyone hears them in order. */
  protected emit(types: (EventName | "lock-error")[], detail: () => unknown): void {
    const { events } = this.#state;
    const isIdle = events.length === 0;
    for (const type of types) {
      events.push(new CustomEvent(type, { bubbles: true, composed: true, detail: detail() }));
    }
    if (!isIdle) return;
    for (const event of events) this.dispatchEvent(event);
    events.length = 0;
  }
}
