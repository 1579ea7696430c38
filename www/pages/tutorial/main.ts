// The tutorial. It uses the elements and `window.OpenTheLock` as any other embedder would.

import { ignoreSecondPresses } from "../../elements/shared/second-press.js";
import { byId } from "../shared/helpers.js";
import { choose } from "../shared/preferences.js";
import { registerOffline } from "../shared/register-offline.js";
import { themeSwitch } from "../shared/switches.js";
import { wireCodeLanguage } from "./code-language.js";
import { fillFigures } from "./figures.js";
import { wireGraph } from "./graph.js";
import { loadTheRest } from "./later.js";
import { wirePairing } from "./pairing.js";
import { currentStep, wireProgress } from "./progress.js";
import { wireTasks } from "./tasks.js";

const translations = document.querySelectorAll<HTMLAnchorElement>("a[data-language]");
for (const link of translations) {
  link.addEventListener("click", () => {
    choose("language", link.dataset.language ?? "");
    link.search = location.search;
    link.hash = currentStep() ?? location.hash;
  });
}
byId("switches").append(themeSwitch());
wireCodeLanguage();
wireProgress();
wireTasks();
ignoreSecondPresses(document.body);
registerOffline();

/** A reader who has begun to scroll, or to play, must not be pulled back to the anchor. */
let hasReaderActed = false;
for (const type of ["wheel", "pointerdown", "keydown"]) {
  addEventListener(
    type,
    () => {
      hasReaderActed = true;
    },
    { capture: true, passive: true, once: true },
  );
}

/** Widgets take their true size in their first frame, after the browser has scrolled to the anchor. */
function returnToAnchor(): void {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type !== "navigate" || hasReaderActed) return;
  const showStep = () => document.getElementById(location.hash.slice(1))?.scrollIntoView();
  requestAnimationFrame(() => setTimeout(showStep));
}

function wireFigures(): void {
  fillFigures();
  wireGraph();
  wirePairing();
}

loadTheRest().then((hasArrived) => {
  if (!hasArrived) return;
  returnToAnchor();
  // Each widget itself shows why WebAssembly could not load.
  OpenTheLock.init().then(wireFigures, () => {});
});
