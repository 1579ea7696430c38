// What the page and the worker say to each other: one reply for each request.

import type { Call } from "../judge.js";

/** One exercise's code, with its loops guarded. */
export interface Part {
  /** The function that it must define. */
  defines: Call;
  source: string;
  /** Whether it is the code in the editor, and so has lines worth naming. */
  isOnShow: boolean;
}

export type Request = {
  /** How many times loops may go round, all told. */
  rounds: number;
} & ({ load: Part[] } | { call: Call; args: string[]; groups: number[][] });

export interface Fault {
  kind: "syntax" | "wide" | "thrown" | "absent" | "endless" | "flood" | "timeout" | "blocked";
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
  /** The codes passed to `neighbours`. */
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
