// The tutorial. It uses the elements and `window.OpenTheLock` as any other embedder would.

import { byId } from "../shared/helpers.js";
import { choose } from "../shared/preferences.js";
import { registerOffline } from "../shared/register-offline.js";
import { themeSwitch } from "../shared/switches.js";
import { wireChecker } from "./checker/checker.js";
import { wireExercise } from "./exercise/exercise.js";
import { fillFigures } from "./figures.js";
import { wireGraph } from "./graph.js";
import { loadJudge } from "./judge.js";
import { wirePairing } from "./pairing.js";
import { wireProgress } from "./progress.js";
import { wireTasks } from "./tasks.js";

const translations = document.querySelectorAll<HTMLAnchorElement>("a[data-language]");
for (const link of translations) {
  link.addEventListener("click", () => choose("language", link.dataset.language ?? ""));
}
byId("switches").append(themeSwitch());
wireProgress();
wireTasks();
registerOffline();

Promise.all([OpenTheLock.init(), loadJudge()]).then(
  () => {
    fillFigures();
    wireGraph();
    wirePairing();
    wireChecker();
    for (const root of document.querySelectorAll<HTMLElement>(".exercise")) wireExercise(root);
  },
  // Each widget itself shows why WebAssembly could not load.
  () => {},
);
