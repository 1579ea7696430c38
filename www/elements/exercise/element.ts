// <open-the-lock-exercise>: its attributes, and which workspace it shows.

import texts from "texts:exercise";
import type { Language } from "../../text/language.js";
import { badOption } from "../shared/attribute-types.js";
import { readAttributes, type Values } from "../shared/attributes.js";
import { BaseElement } from "../shared/base-element.js";
import { inheritedLanguage } from "../shared/host-page.js";
import { grader } from "./grader.js";
import { EXERCISE_OPTIONS } from "./options.js";
import { Program } from "./program.js";
import { Interpreter } from "./python/interpreter.js";
import { Store } from "./store.js";
import css from "./styles/exercise.css";
import type { ExerciseEventMap, ExerciseResult } from "./types.js";
import { Workspace } from "./workspace.js";

/** It is known only while the script first runs, and not at all inside a bundler's module. */
const scriptAddress = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src;

/** A change in any of these makes a new workspace. Drafts outlive it, in the store. */
type Settings = Values<typeof EXERCISE_OPTIONS> & { lang: Language };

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

export class ExerciseElement extends BaseElement<Settings, Workspace, keyof ExerciseEventMap> {
  static override attributes = { ...BaseElement.attributes, ...EXERCISE_OPTIONS };

  /** Holds the drafts while there is no `save`. */
  readonly #memory = new Store();
  /** Text that was set while the attributes might still change. */
  #pendingCode: string | null | undefined;

  constructor() {
    super(css);
  }

  get code(): string {
    this.wake();
    this.#takePendingCode();
    return this.built?.model.draft.editor.text ?? this.#pendingCode ?? "";
  }

  set code(text: string | null | undefined) {
    this.#pendingCode = text == null ? null : String(text);
    this.wakeSoon().then(() => this.#takePendingCode());
  }

  async check(): Promise<ExerciseResult> {
    this.wake();
    this.#takePendingCode();
    return this.requireModel().check();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Its height depends on the draft, so no room could be kept for it while it slept.
    this.wakeSoon();
  }

  #takePendingCode(): void {
    const code = this.#pendingCode;
    const workspace = this.model;
    if (code === undefined || !workspace) return;
    this.#pendingCode = undefined;
    workspace.draft.replaceWith(code);
  }

  protected readSettings(): Settings {
    grader.load();
    return { ...readAttributes(EXERCISE_OPTIONS, this), lang: inheritedLanguage(this) };
  }

  protected build({ task, language, answer, save, "python-url": url, lang }: Settings): Workspace {
    const words = texts[lang];
    const program = new Program(language, save ? Store.named(save) : this.#memory, words);
    const workspace = new Workspace(
      { task, program, lang, words },
      {
        offersAnswer: answer,
        interpreter: language === "python" ? Interpreter.at(pythonFolder(url)) : undefined,
        onChecked: (result) => this.emit(["lock-checked"], () => result),
        onError: (error) => this.report(error),
      },
    );
    this.content.replaceChildren(workspace.node);
    // A page that only mentions Python downloads nothing. A change to it is a reader's choice.
    if (this.built && this.built.settings.language !== language) workspace.warmUp();
    return workspace;
  }

  protected free(workspace: Workspace): void {
    workspace.unmount();
  }

  protected draw(workspace: Workspace): void {
    if (this.isConnected) workspace.mount();
    this.#takePendingCode();
  }
}
