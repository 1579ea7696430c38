// What a hint's sentence may speak of. Each sentence takes only the facts that its kind provides.

export interface NamedDigit {
  value: string;
  /** Its place, given only if it could be mistaken for an equal digit. */
  dial: number | undefined;
}

export interface HintFacts {
  code: string;
  target: string;
  canSwap: boolean;
  hasDeadEnds: boolean;
  /** The digit that the sentence is about, and the others that it names. */
  digit: NamedDigit;
  partners: NamedDigit[];
  /** All of those, from the left. */
  riders: NamedDigit[];
  /** The target that it ends as, the short way there (down is negative), and the dials to the right. */
  end: string;
  turns: number;
  shift: number;
  /** The target above it now, and the turns to that. */
  above: string;
  turnsHere: number;
  /** Another place that the sentence names, and the target there. */
  dial: number | null;
  wantedAtDial: string;
  swaps: number;
  /** Whether the move is a turn up. */
  isUp: boolean;
  squares: string[];
}

export type Sentences<Kind extends string> = Record<Kind, (facts: HintFacts) => string>;
