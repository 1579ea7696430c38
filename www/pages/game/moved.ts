// moved.html, which the service worker shows once when the whole site redirects elsewhere.

import texts from "texts:moved";
import { today } from "../shared/calendar.js";
import { byId, download } from "../shared/helpers.js";
import { applyLanguage, preferredLanguage } from "../shared/language.js";
import { CACHE_NAME, SITE } from "../shared/offline-cache.js";
import { Progress } from "./storage/progress.js";
import { SafeStorage } from "./storage/safe-storage.js";

/** Without the offline copy, the same address now gets the server's own redirect. */
async function leave(): Promise<void> {
  const asked = new URLSearchParams(location.search).get("to");
  await (await navigator.serviceWorker.getRegistration(SITE))?.unregister();
  await caches.delete(CACHE_NAME);
  location.replace(asked?.startsWith(SITE) ? asked : SITE);
}

const backup = new Progress(
  new SafeStorage(
    () => localStorage,
    () => {},
  ),
).backup();
const language = preferredLanguage();
applyLanguage(language, texts[language]);
byId("export").addEventListener("click", () =>
  download(`open-the-lock-${today()}.json`, JSON.stringify(backup)),
);
byId("continue").addEventListener("click", leave);
