// dist/open-the-lock.js: both elements, and the functions as `window.OpenTheLock`.

import { LockElement } from "./elements/lock/element.js";
import { SearchElement } from "./elements/search/element.js";
import { define } from "./elements/shared/define.js";
import { siteRules } from "./engine/site-rules.js";
import { SITE_RULES } from "./engine/site-rules-key.js";
import * as functions from "./index.js";

declare global {
  var OpenTheLock: typeof functions;
}

// If the script is included twice, the first copy's engine is the one that the elements use.
if (!globalThis.OpenTheLock?.init) {
  globalThis.OpenTheLock = Object.defineProperty({ ...functions }, SITE_RULES, {
    value: siteRules,
  });
}
define("open-the-lock", LockElement);
define("open-the-lock-search", SearchElement);
