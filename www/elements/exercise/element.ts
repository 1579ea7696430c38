// <open-the-lock-exercise>: its attributes, and which workspace it shows.

import texts from "texts:exercise";
import { lockError } from "../../engine/errors.js";
import type { Language } from "../../text/language.js";
import { badOption, isOff } from "../shared/attribute-types.js";
import {
  namesIn,
  PUZZLE_ATTRIBUTES,
  readAttributes,
  readOrDefaults,
  type Values,
  writtenIn,
} from "../shared/attributes.js";
import { BaseElement } from "../shared/base-element.js";
import { inheritedLanguage } from "../shared/host-page.js";
import { grader } from "./grader.js";
import { EXERCISE_OPTIONS } from "./options.js";
import { Program } from "./program.js";
import { PythonFiles } from "./python/files.js";
import { Interpreter } from "./python/interpreter.js";
import { Store } from "./store.js";
import css from "./styles/exercise.css";
import type { ExerciseEventMap, ExerciseResult } from "./types.js";
import { Workspace } from "./workspace.js";

/** It is known only while the script first runs, and not at all inside a bundler's module. */
const scriptAddress = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src;

/** A change in any of these makes a new workspace. Drafts outlive it, in the store. */
type Settings = Values<typeof EXERCISE_OPTIONS> & { lang: Language; storeName: string | null };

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

/** Each task has its own locks, so an author who sets one here must be told that it does nothing. */
function refusePuzzle(element: Element): void {
  const written = Object.entries(writtenIn(PUZZLE_ATTRIBUTES, element));
  const [name] = written.find(([, text]) => text !== undefined) ?? [];
  if (!name) return;
  const options = Object.keys(EXERCISE_OPTIONS);
  const message = `an exercise takes no "${name}", since its task sets the locks; its attributes are ${options.join(", ")}`;
  const details = { field: name, value: name, expected: options.join(", ") };
  throw lockError({ code: "unknown-option", value: name, options }, message, details);
}

/** The name of the store, or `null` for none. By default it is the page's path. */
function storeNameOf(element: Element): string | null {
  const { save, task } = readAttributes(EXERCISE_OPTIONS, element);
  if (save) return isOff(save) ? null : save;
  const path = location.pathname.replace(/\/index\.html$/, "/");
  const exercises = (element.getRootNode() as ParentNode).querySelectorAll(element.localName);
  const alike = Array.from(exercises).filter((exercise) => {
    const other = readOrDefaults(EXERCISE_OPTIONS, exercise);
    return !other.save && other.task === task;
  });
  // A page may set one task twice, and each has a draft of its own.
  const index = alike.indexOf(element);
  return index > 0 ? `${path}#${index + 1}` : path;
}

export class ExerciseElement extends BaseElement<Settings, Workspace, keyof ExerciseEventMap> {
  static override attributes = { ...BaseElement.attributes, ...EXERCISE_OPTIONS };

  static override get observedAttributes(): string[] {
    return namesIn({ ...ExerciseElement.attributes, ...PUZZLE_ATTRIBUTES });
  }

  /** Holds the drafts under `save="off"`. */
  readonly #memory = new Store();
  /** Text that was set while the attributes might still change. */
  #pendingCode: { text: string | null; isAtLoad: boolean } | undefined;

  constructor() {
    super(css);
  }

  get code(): string {
    this.wake();
    this.#takePendingCode();
    return this.built?.model.draft.editor.text ?? this.#pendingCode?.text ?? "";
  }

  set code(text: string | null | undefined) {
    const isAtLoad = !this.built || document.readyState !== "complete";
    this.#pendingCode = { text: text == null ? null : String(text), isAtLoad };
    this.wakeSoon().then(() => this.#takePendingCode());
  }

  async check(): Promise<ExerciseResult> {
    this.wake();
    this.#takePendingCode();
    return this.requireModel().check();
  }

  #takePendingCode(): void {
    const code = this.#pendingCode;
    const workspace = this.model;
    if (!code || !workspace) return;
    this.#pendingCode = undefined;
    workspace.draft.give(code.text, code.isAtLoad);
  }

  protected readSettings(): Settings {
    grader.load();
    refusePuzzle(this);
    const values = readAttributes(EXERCISE_OPTIONS, this);
    return { ...values, lang: inheritedLanguage(this), storeName: storeNameOf(this) };
  }

  protected override checkSettings(settings: Settings): void {
    if (settings.language === "python") pythonFolder(settings["python-url"]);
  }

  protected build(settings: Settings): Workspace {
    const { task, language, answer, save, "python-url": url, lang, storeName } = settings;
    const words = texts[lang];
    const store = storeName === null ? this.#memory : Store.named(storeName);
    const program = new Program(language, store, words);
    const files = language === "python" ? PythonFiles.at(pythonFolder(url)) : undefined;
    if (files && save && storeName) files.mayStore = true;
    const workspace = new Workspace(
      { task, program, lang, words },
      {
        offersAnswer: answer,
        interpreter: files && Interpreter.sharedFor(files),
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
