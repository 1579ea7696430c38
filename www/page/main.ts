// index.html. It uses the elements and `window.OpenTheLock` as any other embedder would.

import { set } from "../dom.js";
import type { OpenTheLockElement } from "../element.js";
import { byId } from "../site/helpers.js";
import { readAddress } from "../site/preferences.js";
import { followTheme } from "../site/theme.js";
import { languageOf } from "../text/language.js";
import { attributesIn } from "./address.js";
import { locate } from "./destination.js";
import { runGamePage } from "./game-page.js";
import { applyLanguage } from "./language.js";
import { notify } from "./notices.js";
import { Progress } from "./progress.js";
import { Shelf } from "./shelf.js";
import { setPuzzle } from "./table.js";

const params = readAddress();
const lock = byId<OpenTheLockElement>("lock");
const progress = params.has("embed") ? undefined : new Progress(new Shelf(notify));
const theme = ["light", "dark"].find((name) => name === params.get("theme"));

function showLockAlone(): void {
  document.documentElement.className = "embed";
  for (const part of document.querySelectorAll<HTMLElement>(".masthead, .brief, .rules, .side")) {
    part.hidden = true;
  }
}

applyLanguage(
  languageOf(params.get("lang") ?? progress?.setting("language") ?? navigator.language),
);
setPuzzle(set(lock, { theme }), attributesIn(params));
// An iframe stays see-through only while its colour scheme is the default one.
if (progress) followTheme();
else showLockAlone();

OpenTheLock.init().then(
  () => {
    if (progress) return runGamePage(lock, progress);
    const { attributes, fault } = locate(params);
    if (fault) lock.replaceWith(fault());
    else setPuzzle(lock, attributes);
  },
  // The lock says why it could not load, and nothing else here can work without it.
  showLockAlone,
);
