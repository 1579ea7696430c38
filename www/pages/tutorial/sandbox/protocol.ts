// What the page and the worker say to each other: one reply for each request.

import type { Call } from "../judge.js";

/** One exercise's code, with its loops guarded. */
export interface Part {
  /** The function that it must define. */
  defines: Call;
  source: string;
  /** Whether it is the code in the editor, whose line numbers the reader can see. */
  isInEditor: boolean;
}

export type Request = {
  /** How many times the loops in the editor may iterate, in total. */
  rounds: number;
  /** The global that tells the vault's `neighbours` which dials turn together. */
  groups: number[][];
} & ({ load: Part[] } | { call: Call; args: string[] });

type Unreadable = "syntax" | "unclosed" | "wide";
type Thrown = "unknownName" | "unchangeable" | "recursion" | "thrown";

/** The faults of code that was still running. */
export const STOPS = ["endless", "flood", "timeout"] as const;

export interface Fault {
  kind: Unreadable | Thrown | (typeof STOPS)[number] | "absent" | "blocked";
  /** The JavaScript engine's own words. */
  detail?: string | undefined;
  line?: number | undefined;
}

export interface Reply {
  /** The returned value, if it is a number or an array of strings. */
  number?: number;
  strings?: string[];
  /** The returned value, as it would be written. */
  shown: string;
  /** The codes passed to `neighbours`, with calls in a row for one code counted once. */
  taken: string[];
  printed: string[];
  /** How many more lines were printed than were kept. */
  dropped: number;
  fault?: Fault;
}

/** The function that guarded loops call on each round, with their line and their count so far. */
export const GUARD = "$round";

export function failure(fault: Fault): Reply {
  return { shown: "", taken: [], printed: [], dropped: 0, fault };
}
