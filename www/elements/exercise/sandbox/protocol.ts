// What the page and a worker say to each other. python/runner.py speaks the same, as JSON.

import type { FaultKind, TrapKind } from "../../../text/lesson-names.js";
import type { Answer, Call } from "../grader.js";

/** One exercise's code. */
export interface Part {
  /** The function that it must define. */
  defines: Call;
  source: string;
  /** Whether it is the code in the editor, whose line numbers the reader can see. */
  isInEditor: boolean;
}

export interface Setting {
  /** How many times the loops in the editor may iterate, in total. */
  rounds: number;
  /** The global that tells the vault's `neighbours` which dials turn together. */
  groups: number[][];
}

export interface Invocation extends Setting {
  call: Call;
  args: string[];
}

/**
 * Loading forgets the last program, and has one reply. Calls have one each, but the worker stops
 * early after a fault, or once `BATCH_MILLISECONDS` have passed.
 */
export type Request = ({ load: Part[] } & Setting) | { calls: Invocation[] };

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

/** A line that is legal, but seldom what a beginner means. */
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

export type Ask = (request: Request) => Promise<Reply[]>;

export const BATCH_MILLISECONDS = 500;

/** Each limit is for one call. */
export const LIMITS = {
  milliseconds: 3000,
  keptLines: 40,
  /** A correct search may well print every neighbour of every code. */
  floodLines: 80_000,
  keptCodes: 20_000,
};

export function failure(fault: Fault): Reply {
  return { answer: "threw", shown: "", taken: "", printed: [], dropped: 0, fault };
}
