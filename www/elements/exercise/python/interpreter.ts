// A running Python. Starting it takes seconds, so it is kept between checks.

import { workers } from "exercise:assets";
import type { Ask } from "../sandbox/protocol.js";
import { Sandbox } from "../sandbox/sandbox.js";
import type { PythonFiles } from "./files.js";

export class Interpreter extends EventTarget {
  static readonly #shared = new Map<PythonFiles, Interpreter>();

  /** The one that a page's exercises share. */
  static sharedFor(files: PythonFiles): Interpreter {
    const interpreter = Interpreter.#shared.get(files) ?? new Interpreter(files);
    Interpreter.#shared.set(files, interpreter);
    return interpreter;
  }

  /** While it loads, the share that has arrived; 1 while it starts. Each change fires `progress`. */
  progress: number | undefined;
  #sandbox: Sandbox | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(readonly files: PythonFiles) {
    super();
  }

  /** Runs `task` once Python has started and every earlier task has ended. */
  use<Result>(task: (ask: Ask) => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(async () => {
      const sandbox = await this.#start();
      return task((request) => sandbox.ask(request));
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  /** A failure is not remembered, so the next check tries again. */
  async #start(): Promise<Sandbox> {
    if (this.#sandbox?.isOpen) return this.#sandbox;
    try {
      this.#report(0);
      const files = await this.files.load((share) => this.#report(share));
      this.#report(1);
      this.#sandbox = await Sandbox.start(workers.python, files);
      await this.files.keep();
      return this.#sandbox;
    } catch (error) {
      this.files.forget();
      throw error;
    } finally {
      this.#report(undefined);
    }
  }

  #report(progress: number | undefined): void {
    this.progress = progress;
    this.dispatchEvent(new Event("progress"));
  }
}
