// index.html. It uses the elements and `window.OpenTheLock` as any other embedder would.

import type { OpenTheLockElement } from "../../element.js";
import { byId } from "../shared/helpers.js";
import { preferredLanguage } from "../shared/language.js";
import { readAddress } from "../shared/preferences.js";
import { registerOffline } from "../shared/register-offline.js";
import { languageSwitch, themeSwitch } from "../shared/switches.js";
import { showEmbedded } from "./embedded.js";
import { GamePage } from "./game-page.js";
import { notify } from "./notices.js";
import { Progress } from "./storage/progress.js";
import { SafeStorage } from "./storage/safe-storage.js";
import { pageText, say, showLanguage } from "./text.js";

async function showGame(): Promise<void> {
  const lock = byId<OpenTheLockElement>("lock");
  const progress = new Progress(new SafeStorage(() => localStorage, notify));
  const language = preferredLanguage();
  let page: GamePage | undefined;
  showLanguage(language);
  // Store the language from a link, so that it lasts when the address changes.
  if (readAddress().has("lang")) progress.keepSetting("language", language);
  byId("switches").prepend(
    languageSwitch((chosen) => {
      showLanguage(chosen);
      page?.draw();
    }, progress.keepSetting),
    themeSwitch(progress.keepSetting),
  );
  const isLoaded = await OpenTheLock.init().then(
    () => true,
    () => false,
  );
  byId("splash").remove();
  byId("masthead").hidden = byId("main").hidden = false;
  // Nothing here works without the engine. If it did not load, the lock alone says why.
  if (isLoaded) page = new GamePage(lock, progress);
  else document.body.classList.add("lock-alone");
  const firstMove = new Promise((resolve) => lock.addEventListener("lock-move", resolve));
  registerOffline(isLoaded ? firstMove : undefined);
}

if (!globalThis.OpenTheLock) say(byId("loading"), () => pageText().notLoaded);
else if (readAddress().has("embed")) showEmbedded(readAddress());
else showGame();
