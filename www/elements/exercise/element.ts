// <open-the-lock-exercise>: its attributes, its errors, and which workspace it shows.

import texts from "texts:exercise";
import { cannotLoad, isLockError } from "../../engine/errors.js";
import type { LockError } from "../../engine/types.js";
import { describeError } from "../../text/errors.js";
import type { Language } from "../../text/language.js";
import { badOption, checkedSwitch, choice } from "../shared/attributes.js";
import baseCss from "../shared/base.css";
import { Frame } from "../shared/frame.js";
import {
  inheritedLanguage,
  pageIsListening,
  unwatchHostPage,
  watchHostPage,
} from "../shared/host-page.js";
import { ON_OFF, replayEarlyProperties, TEXT } from "../shared/reflect.js";
import { adoptStyles } from "../shared/sheets.js";
import { loadJudge } from "./judge.js";
import { Program } from "./program.js";
import { Interpreter } from "./python/interpreter.js";
import { Store } from "./store.js";
import css from "./styles/exercise.css";
import type { ExerciseLanguage, ExerciseResult, ExerciseTask } from "./types.js";
import { Workspace } from "./workspace.js";

/** A server has no HTMLElement, and importing this file there must be harmless. */
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

/** It is known only while the script first runs, and not at all inside a bundler's module. */
const scriptAddress = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src;

const TASKS: ExerciseTask[] = ["neighbours", "search", "route", "vault"];
const LANGUAGES: ExerciseLanguage[] = ["javascript", "python"];

/** A change in any of these makes a new workspace. Drafts outlive it, in the store. */
interface Settings {
  task: ExerciseTask;
  language: ExerciseLanguage;
  offersAnswer: boolean;
  save: string;
  pythonUrl: string;
  lang: Language;
}

function settingsOf(element: Element): Settings {
  choice(element, "theme", ["light", "dark"], ["auto"]);
  return {
    task: (choice(element, "task", TASKS) || "search") as ExerciseTask,
    language: (choice(element, "language", LANGUAGES) || "javascript") as ExerciseLanguage,
    offersAnswer: checkedSwitch(element, "answer"),
    save: element.getAttribute("save")?.trim() ?? "",
    pythonUrl: element.getAttribute("python-url")?.trim() ?? "",
    lang: inheritedLanguage(element),
  };
}

function pythonFolder(given: string): URL {
  try {
    if (!given) return new URL("python/", scriptAddress || document.baseURI);
    return new URL(given.replace(/\/?$/, "/"), document.baseURI);
  } catch {
    throw badOption(
      "python-url",
      given,
      { kind: "one-of", names: ["python/"] },
      "a folder's address",
    );
  }
}

export class ExerciseElement extends Base {
  static attributes = {
    task: TEXT,
    language: TEXT,
    answer: ON_OFF,
    save: TEXT,
    "python-url": TEXT,
    theme: TEXT,
  };

  static observedAttributes = [...Object.keys(ExerciseElement.attributes), "lang"];

  readonly #frame = new Frame(this, () => this.#settle());
  /** Holds the drafts while there is no `save`. */
  readonly #memory = new Store();
  #shown: { settings: Settings; workspace: Workspace } | undefined;
  #styledFor: Document | undefined;
  #following: AbortController | undefined;
  /** Text that was set while the attributes might still change. */
  #pendingCode: string | null | undefined;
  #error: LockError | undefined;
  #errorReport: Promise<void> | undefined;

  get ready(): Promise<void> {
    return this.#schedule().then(() => this.#errorReport);
  }

  get code(): string {
    this.#settle();
    return this.#shown?.workspace.draft.editor.text ?? this.#pendingCode ?? "";
  }

  set code(text: string | null | undefined) {
    this.#pendingCode = text == null ? null : String(text);
    this.#schedule();
  }

  async check(): Promise<ExerciseResult> {
    this.#settle();
    if (this.#error || !this.#shown) throw this.#error;
    return this.#shown.workspace.check();
  }

  connectedCallback(): void {
    replayEarlyProperties(this);
    watchHostPage(this, this.#onHostPageChange);
    this.#follow();
    this.#schedule();
  }

  disconnectedCallback(): void {
    unwatchHostPage(this.#onHostPageChange);
    this.#following?.abort();
  }

  attributeChangedCallback(): void {
    if (this.isConnected) this.#schedule();
  }

  readonly #onHostPageChange = (): void => this.#settle();

  /** Waits a microtask, so that attributes changed one after another make one exercise. */
  #schedule(): Promise<void> {
    return Promise.resolve().then(() => this.#settle());
  }

  #settle(): void {
    const lang = inheritedLanguage(this);
    let canRun = false;
    try {
      this.#adoptStyles();
      if (this.isConnected) this.#frame.matchPage();
      loadJudge();
      canRun = true;
      const settings = settingsOf(this);
      this.#frame.showContent(lang, () => this.#draw(settings));
      this.#error = undefined;
    } catch (error) {
      if (!isLockError(error)) throw error;
      this.#frame.showError(lang, describeError(error, lang), !canRun);
      if (error.message !== this.#error?.message) this.#report(error);
    }
  }

  /** Only once for each document, since the editor adds a sheet of its own after these. */
  #adoptStyles(): void {
    if (this.#styledFor === this.ownerDocument) return;
    try {
      adoptStyles(this.#frame.root, baseCss + css);
    } catch (cause) {
      throw cannotLoad(cause);
    }
    this.#styledFor = this.ownerDocument;
  }

  #draw(settings: Settings): void {
    const before = this.#shown;
    if (JSON.stringify(settings) !== JSON.stringify(before?.settings)) {
      const workspace = this.#open(settings);
      before?.workspace.draft.editor.destroy();
      this.#shown = { settings, workspace };
      this.#frame.content.replaceChildren(workspace.node);
      this.#follow();
      // A page that only mentions Python downloads nothing. A change to it is a reader's choice.
      if (before && before.settings.language !== settings.language) workspace.warmUp();
    }
    const code = this.#pendingCode;
    this.#pendingCode = undefined;
    if (code !== undefined) this.#shown?.workspace.draft.replaceWith(code);
  }

  #open({ task, language, offersAnswer, save, pythonUrl, lang }: Settings): Workspace {
    const words = texts[lang];
    const program = new Program(language, save ? Store.named(save) : this.#memory, words);
    return new Workspace(
      { task, program, lang, words },
      {
        root: this.#frame.root,
        offersAnswer,
        interpreter: language === "python" ? Interpreter.at(pythonFolder(pythonUrl)) : undefined,
        onChecked: (result) => this.#emit("lock-checked", result),
      },
    );
  }

  #follow(): void {
    this.#following?.abort();
    this.#following = new AbortController();
    if (this.isConnected) this.#shown?.workspace.follow(this.#following.signal);
  }

  /** Fires `lock-error`, once the page can hear it. */
  #report(error: LockError): void {
    this.#error = error;
    this.#errorReport = pageIsListening().then(() => {
      if (this.#error === error) this.#emit("lock-error", error);
    });
  }

  #emit(type: "lock-checked" | "lock-error", detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
  }
}
