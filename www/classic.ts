// dist/open-the-lock.js: both elements, and the functions as `window.OpenTheLock`.

import { defineElements } from "./elements/define.js";
import * as functions from "./index.js";

declare global {
  var OpenTheLock: typeof functions;
}

// If the script is included twice, the first copy's engine is the one that the elements use.
if (!globalThis.OpenTheLock?.init) globalThis.OpenTheLock = { ...functions };
defineElements();
