// tutorial-checker.js. It carries the grader, so the page fetches it only when it is near.

import { wireChecker } from "./checker.js";

// Each widget itself shows why WebAssembly could not load.
OpenTheLock.init().then(wireChecker, () => {});
