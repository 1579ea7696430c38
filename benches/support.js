export const GRADES = /** @type {const} */ (["easy", "medium", "hard"]);

/** A seeded stream of whole numbers below a bound (xorshift). */
export function randomNumbers(seed) {
  let state = seed;
  return (bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % bound;
  };
}

export function randomCode(below, dials = 4) {
  let number = 0;
  for (let dial = 0; dial < dials; dial++) number = number * 10 + 1 + below(9);
  return String(number);
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Prints one figure beside its goal. A miss is reported, not hidden, and sets the exit status. */
export function report(name, figure, goal, isMet) {
  console.log(
    `${name.padEnd(46)} ${figure.padEnd(52)} ${goal ? `${goal}: ${isMet ? "met" : "MISSED"}` : ""}`,
  );
  if (goal && !isMet) process.exitCode = 1;
}
