// What the page and a worker say to each other. python/runner.py speaks the same, as JSON.

import type { FaultKind, TrapKind } from "../../../text/lesson-names.js";
import type { Answer, Call, Limits } from "../grader.js";

/** One exercise's code. */
export interface Part {
  /** The function that it must define. */
  defines: Call;
  source: string;
  /** Whether it is the code in the editor, whose line numbers the reader can see. */
  isInEditor: boolean;
  /** Python that runs first, in the same module. */
  prelude?: string;
}

export interface Setting {
  limits: Limits;
  /** The global that tells the vault's `neighbours` which dials turn together. */
  groups: number[][];
}

export interface Invocation extends Setting {
  call: Call;
  args: (string | string[])[];
}

export interface Loading extends Setting {
  load: Part[];
  /** Whether the JavaScript in the editor runs in strict mode. */
  isStrict: boolean;
}

/** Loading forgets the last program, and has one reply. Calls have one each, up to a fault. */
export type Request = Loading | { calls: Invocation[] };

export interface Fault {
  kind: FaultKind;
  /** The name or the character at fault. */
  subject?: string | undefined;
  /** The language's own words. */
  detail?: string | undefined;
  line?: number | undefined;
  /** Counted from 0, for a fault in one character. */
  column?: number | undefined;
}

/** A line that is legal, but cannot do what it seems to. */
export interface Trap {
  kind: TrapKind;
  line: number;
}

export interface Reply {
  answer: Answer;
  /** The returned value, as it would be written. */
  shown: string;
  /** The codes passed to `neighbours`, with spaces between. Calls in a row for one count once. */
  taken: string;
  printed: string[];
  /** How many more lines were printed than were kept. */
  dropped: number;
  fault?: Fault | undefined;
  trap?: Trap | undefined;
}

/** Pyodide's files, by name. They are bytes, since in WebKit the sandbox cannot read a Blob. */
export type Files = Record<string, ArrayBuffer>;

/** It rejects with a `LockError` if the worker gives no answer. */
export type Ask = (request: Request) => Promise<Reply[]>;

/** How much of one call is kept. */
export const KEPT = { lines: 40, codes: 10_000 };
