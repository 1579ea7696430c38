// moved.html, which the service worker shows when the whole site redirects to another origin.

import texts from "texts:moved";
import { today } from "../shared/calendar.js";
import { byId, download } from "../shared/helpers.js";
import { applyLanguage, preferredLanguage } from "../shared/language.js";
import { CACHE_NAME, SITE } from "../shared/offline-cache.js";
import { Progress } from "./storage/progress.js";
import { SafeStorage } from "./storage/safe-storage.js";

/**
 * The worker shows this page only while it has a copy of it. So the same address now gets the
 * server's own redirect, and the rest of the offline copy stays.
 */
async function leave(): Promise<void> {
  const asked = new URLSearchParams(location.search).get("to");
  await (await caches.open(CACHE_NAME)).delete(location.href, { ignoreSearch: true });
  location.replace(asked?.startsWith(SITE) ? asked : SITE);
}

const progress = new Progress(
  new SafeStorage(
    () => localStorage,
    () => {},
  ),
);
const language = preferredLanguage();
applyLanguage(language, texts[language]);
byId("export").addEventListener("click", () =>
  download(`open-the-lock-${today()}.json`, progress.backup()),
);
byId("continue").addEventListener("click", leave);
