// The types must refuse these, or they check nothing.

import type {} from "open-the-lock/element";

// @ts-expect-error: a switch is on or off
export const lock = <open-the-lock swaps="maybe" />;
// @ts-expect-error: only the lock has a route
export const search = <open-the-lock-search route="best" />;
