// tsconfig.json puts this in place of the package's own types, which do not compile.

export const PriorityQueue: unknown;
export const MinPriorityQueue: unknown;
export const MaxPriorityQueue: unknown;
