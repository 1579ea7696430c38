// What both elements share: loading, attributes, errors, and the life of their Rust object.

import { h, isShortcut, set, write } from "../dom.js";
import { isLoaded, load } from "../engine.js";
import { isLockError, lockError } from "../errors.js";
import { describeError } from "../text/errors.js";
import { DEFAULT_LANGUAGE, type Language } from "../text/language.js";
import type { LockError, LockEventMap } from "../types.js";
import { choice, propertyName, readPuzzle, word } from "./attributes.js";
import baseCss from "./base.css";
import type { UncheckedPuzzle } from "./models.js";
import {
  inheritedLanguage,
  prefersDark,
  unwatchSurroundings,
  watchSurroundings,
} from "./surroundings.js";

/** A server has no HTMLElement, and importing this file there must be harmless. */
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

/** The keys that buttons, sliders and lists act on by themselves. */
const CONTROL_KEYS = /^(Arrow|Page|Home|End|Enter| $)/;

/** Adopted, not in a <style>, which a strict CSP would refuse. A sheet belongs to one document. */
const sheets = new WeakMap<Document, Record<string, CSSStyleSheet>>();

export abstract class PuzzleElement<Model> extends Base {
  protected language: Language = DEFAULT_LANGUAGE;
  /** It can hold the focus, so that a click between controls does not hand the keys to the page. */
  protected readonly content = h("div", { class: "content", tabindex: -1 });
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #alert = h("p", { class: "error", role: "alert", part: "error" });
  readonly #fallback = h("slot");
  readonly #live = h("p", { class: "unseen", role: "status", "aria-live": "polite" });
  readonly #frame = h("div", { part: "frame" }, this.content, this.#live);
  readonly #css: string;
  readonly #events: Event[] = [];

  #pending: Promise<void> | undefined;
  #isStale = true;
  #error: LockError | undefined;
  /** The puzzle on show, and a key that says whether another is the same. */
  #puzzle: UncheckedPuzzle | undefined;
  #key = "";
  #model: Model | undefined;

  constructor(css: string) {
    super();
    this.#css = baseCss + css;
    this.#root.append(this.#frame);
    this.#frame.addEventListener("keydown", (event) => {
      if (CONTROL_KEYS.test(event.key) && !isShortcut(event)) event.stopPropagation();
    });
  }

  /** Checks the subclass's own attributes, and returns any whose change makes a new puzzle. */
  protected abstract variant(): string;
  /** Builds the Rust object: for a new puzzle, or for the old one after a spell out of the page. */
  protected abstract open(puzzle: UncheckedPuzzle, isNew: boolean): Model;
  protected abstract close(model: Model): void;
  /** `model` is missing while the engine loads. */
  protected abstract draw(model: Model | undefined): void;

  get ready(): Promise<void> {
    return this.#isStale ? this.#schedule() : Promise.resolve();
  }

  connectedCallback(): void {
    // A property set before the element was defined hides the class's own until it is set again.
    const { observedAttributes } = this.constructor as unknown as { observedAttributes: string[] };
    for (const name of observedAttributes.map(propertyName)) {
      if (!Object.hasOwn(this, name)) continue;
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    const page = this.ownerDocument;
    const known = sheets.get(page) ?? {};
    sheets.set(page, known);
    if (!known[this.#css] && page.defaultView) {
      const sheet = new page.defaultView.CSSStyleSheet();
      sheet.replaceSync(this.#css);
      known[this.#css] = sheet;
    }
    const sheet = known[this.#css];
    this.#root.adoptedStyleSheets = sheet ? [sheet] : [];
    watchSurroundings(this.redraw);
    this.redraw();
    if (this.#isStale) this.#schedule();
  }

  disconnectedCallback(): void {
    unwatchSurroundings(this.redraw);
    this.#releaseIfDetached();
  }

  attributeChangedCallback(): void {
    this.#isStale = true;
    if (this.isConnected) this.#schedule();
  }

  /** Waits at least a microtask, so that attributes changed one after another make one puzzle. */
  #schedule(): Promise<void> {
    this.#pending ??= load()
      .finally(() => {
        this.#pending = undefined;
      })
      .then(
        () => this.#settle(),
        (error: LockError) => {
          this.#isStale = false;
          this.#show(error);
        },
      );
    return this.#pending;
  }

  #settle(): void {
    if (!this.#isStale || !isLoaded()) return;
    this.#isStale = false;
    try {
      choice(this, "theme", ["light", "dark", "auto"], "light or dark");
      const puzzle = readPuzzle(this);
      const key = JSON.stringify(puzzle) + this.variant();
      if (key !== this.#key) {
        // The old puzzle goes only once the new one has proved sound, so a slip loses no game.
        const model = this.open(puzzle, true);
        this.#release();
        [this.#model, this.#puzzle, this.#key] = [model, puzzle, key];
        this.#releaseIfDetached();
      }
    } catch (error) {
      if (!isLockError(error)) throw error;
      this.#show(error);
      return;
    }
    this.#show(undefined);
  }

  #show(error: LockError | undefined): void {
    const isNews = error?.message !== this.#error?.message;
    this.#error = error;
    this.redraw();
    if (error && isNews) this.emit(["lock-error"], () => error);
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
    if (this.#error || !this.#puzzle) return undefined;
    if (!this.#model) {
      this.#model = this.open(this.#puzzle, false);
      this.#releaseIfDetached();
    }
    return this.#model;
  }

  /** The Rust object for the attributes as they stand now, if they make a puzzle. */
  protected get model(): Model | undefined {
    this.#settle();
    return this.#revive();
  }

  protected requireModel(): Model {
    const model = this.model;
    if (model) return model;
    throw this.#error ?? lockError("not-ready", "the lock is not ready; await its `ready` first");
  }

  protected readonly redraw = (): void => {
    const language = inheritedLanguage(this);
    const theme = word(this, "theme");
    const isDark = theme === "dark" || (theme !== "light" && prefersDark());
    this.language = language;
    set(this.#frame, { class: isDark ? "frame dark" : "frame", lang: language });

    const error = this.#error;
    this.content.hidden = !!error;
    if (error) {
      write(this.#alert, describeError(error, language));
      if (!this.#alert.parentNode) this.#frame.append(this.#alert);
      if (!isLoaded()) this.#frame.append(this.#fallback);
      return;
    }
    this.#alert.remove();
    this.#fallback.remove();

    const focused = this.#root.activeElement;
    this.draw(this.#revive());
    if (focused && (!focused.isConnected || focused.closest("[hidden]"))) {
      this.content.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
    }
  };

  protected announce(words: string): void {
    // A screen reader skips unchanged text, and the same hint twice should be heard twice.
    write(this.#live, words && this.#live.textContent === words ? `${words} ` : words);
  }

  /** Events raised from inside a listener wait their turn, so everyone hears them in order. */
  protected emit(types: (keyof LockEventMap)[], detail: () => unknown): void {
    const isIdle = this.#events.length === 0;
    for (const type of types) {
      this.#events.push(new CustomEvent(type, { bubbles: true, composed: true, detail: detail() }));
    }
    if (!isIdle) return;
    for (const event of this.#events) this.dispatchEvent(event);
    this.#events.length = 0;
  }
}
