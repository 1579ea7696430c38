// The attributes that belong to the lock.

import { FLAG, keywordsOf, ON_OFF, TEXT } from "../shared/attribute-types.js";
import { readAttributes, type Written } from "../shared/attributes.js";

const ROUTE = { ...TEXT, read: (text?: string) => keywordsOf(text).join(" ") };

export const LOCK_OPTIONS = {
  /** off hides Hint, Show solution and the review. */
  hints: ON_OFF,
  /** off never shows or speaks the optimal count. */
  optimal: ON_OFF,
  /** The dials, their controls and the target alone. */
  compact: FLAG,
  /** A worked example to step through: moves such as S1 U3, codes, or best. */
  route: ROUTE,
  /**
   * A worked example that may be wrong. It plays as far as is legal, and shows why the next step
   * fails.
   */
  attempt: ROUTE,
};

export type LockOptions = ReturnType<typeof readLockOptions>;

/** Throws a `LockError` for a bad value. `route` is empty where there is no worked example. */
export function readLockOptions(source: Element | Written<typeof LOCK_OPTIONS>) {
  const { hints, optimal, compact, route, attempt } = readAttributes(LOCK_OPTIONS, source);
  return {
    hints,
    showsOptimal: optimal,
    isCompact: compact,
    route: attempt || route,
    isAttempt: !!attempt,
  };
}
