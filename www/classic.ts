// dist/open-the-lock.js: both elements, and the functions as `window.OpenTheLock`.

import { LockElement } from "./elements/lock/element.js";
import { SearchElement } from "./elements/search/element.js";
import { define } from "./elements/shared/define.js";
import { exposeFunctions } from "./engine/global.js";
import type * as functions from "./index.js";

declare global {
  var OpenTheLock: typeof functions;
}

exposeFunctions();
define("open-the-lock", LockElement);
define("open-the-lock-search", SearchElement);
