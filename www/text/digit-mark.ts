// How a text picks out the digit that it speaks of. The lock shows that digit marked in the same colour.

export const marked = (digit: string) => `⟦${digit}⟧`;
/** Escaped, since esbuild leaves a pattern as it is, and a script must be ASCII. */
export const DIGIT_MARK = /\u27e6(\d)\u27e7/g;
export const unmarked = (sentence: string) => sentence.replace(DIGIT_MARK, "$1");
