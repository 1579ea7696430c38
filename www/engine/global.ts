// `window.OpenTheLock`, for the classic scripts.

import * as functions from "./functions.js";
import { siteRules } from "./site-rules.js";
import { SITE_RULES } from "./site-rules-key.js";

/** If two scripts call it, the first one's engine stays. */
export function exposeFunctions(): void {
  if (typeof globalThis.OpenTheLock?.init === "function") return;
  globalThis.OpenTheLock = Object.defineProperty({ ...functions }, SITE_RULES, {
    value: siteRules,
  });
}
