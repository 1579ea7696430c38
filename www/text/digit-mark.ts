// How a text picks out the digit that it speaks of. The lock shows that digit in its thread's colour.

export const marked = (digit: string) => `⟦${digit}⟧`;
export const DIGIT_MARK = /⟦(\d)⟧/g;
