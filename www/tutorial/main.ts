// tutorial.html. It uses the elements and `window.OpenTheLock` as any other embedder would.

import { followTheme } from "../site/theme.js";
import { wireChecker } from "./checker.js";
import { fillFigures } from "./figures.js";
import { wireNeighbours } from "./neighbours.js";
import { wirePairing } from "./pairing.js";

followTheme();
OpenTheLock.init().then(
  () => {
    fillFigures();
    wireNeighbours();
    wirePairing();
    wireChecker();
  },
  // Each widget says in its own place why the engine could not load.
  () => {},
);
