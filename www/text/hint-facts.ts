// What a hint's sentence may speak of. Each sentence takes only the facts that its kind provides.

export interface NamedDigit {
  value: string;
  /** Its place, given only if it could be mistaken for an equal digit. */
  dial: number | undefined;
}

/** Digits of one value that a sentence names together, so that it need not say "the 9 and the 9". */
export interface EqualDigits {
  value: string;
  count: number;
  dials: number[];
}

export function byValue(digits: NamedDigit[]): EqualDigits[] {
  return [...new Set(digits.map(({ value }) => value))].map((value) => {
    const equals = digits.filter((digit) => digit.value === value);
    return { value, count: equals.length, dials: equals.flatMap(({ dial }) => dial ?? []) };
  });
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
