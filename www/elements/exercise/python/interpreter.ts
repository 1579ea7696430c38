// One Python for every exercise on the page. Starting it takes seconds, so it is kept between checks.

import { workers } from "exercise:assets";
import { type Ask, type Fault, type Files, failure } from "../sandbox/protocol.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { fetchFiles, keepFiles } from "./files.js";

export class Interpreter extends EventTarget {
  static readonly #byFolder = new Map<string, Interpreter>();

  static at(folder: URL): Interpreter {
    const interpreter = Interpreter.#byFolder.get(folder.href) ?? new Interpreter(folder);
    Interpreter.#byFolder.set(folder.href, interpreter);
    return interpreter;
  }

  /** While it loads, the share that has arrived; 1 while it starts. Each change fires `progress`. */
  progress: number | undefined;
  #files: Files | undefined;
  #sandbox: Sandbox | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(private readonly folder: URL) {
    super();
  }

  /** Runs `task` once Python has started and every earlier task has ended. */
  use<Result>(mayStore: boolean, task: (ask: Ask) => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(async () => {
      const started = await this.#start(mayStore);
      this.#report(undefined);
      return task(async (request) =>
        "kind" in started ? [failure(started)] : started.ask(request),
      );
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  /** A failure is not remembered, so the next check tries again. */
  async #start(mayStore: boolean): Promise<Sandbox | Fault> {
    if (this.#sandbox?.isOpen) return this.#sandbox;
    if (this.folder.protocol === "file:") return { kind: "pythonFromFile" };
    try {
      this.#report(0);
      // When one file fails, the others go on arriving.
      let isOver = false;
      const onProgress = (share: number) => isOver || this.#report(share);
      this.#files ??= await fetchFiles(this.folder, mayStore, onProgress).finally(() => {
        isOver = true;
      });
    } catch (error) {
      const detail = error instanceof Error ? error.message : undefined;
      return { kind: "pythonUnreachable", subject: this.folder.href, detail };
    }
    this.#report(1);
    this.#sandbox = new Sandbox(workers.python, this.#files);
    const fault = await this.#sandbox.started;
    if (fault) this.#files = undefined;
    else if (mayStore) await keepFiles(this.folder, this.#files);
    return fault ?? this.#sandbox;
  }

  #report(progress: number | undefined): void {
    this.progress = progress;
    this.dispatchEvent(new Event("progress"));
  }
}
