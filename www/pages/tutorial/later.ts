// The page begins with the lock's script alone, so that its first step can be played at once. The
// other scripts wait in templates, where the offline copy can stamp them with their release.

import { set } from "../../elements/shared/dom.js";
import { byId } from "../shared/helpers.js";
import { text } from "./text.js";

const all = (selector: string) => [...document.querySelectorAll(selector)];

function showNote(users: Element[], note: string | null): void {
  for (const user of users) set(user, { "data-note": note });
}

/** Resolves to whether the script has run. `users` are the elements that wait for it. */
async function load(templateId: string, users: Element[]): Promise<boolean> {
  showNote(users, text.loading);
  const { content } = byId<HTMLTemplateElement>(templateId);
  const script = document.importNode(content, true).firstElementChild as HTMLScriptElement;
  const hasRun = await new Promise<boolean>((resolve) => {
    script.onload = () => resolve(true);
    script.onerror = () => resolve(false);
    document.head.append(script);
  });
  showNote(users, hasRun ? null : text.cannotLoad);
  return hasRun;
}

/** After a failure, the next approach tries again. */
function loadWhenNear(templateId: string, users: Element[]): void {
  let isAsked = false;
  const watcher = new IntersectionObserver(
    async (entries) => {
      if (isAsked || !entries.some(({ isIntersecting }) => isIntersecting)) return;
      isAsked = true;
      isAsked = await load(templateId, users);
    },
    { rootMargin: "100%" },
  );
  showNote(users, text.notLoaded);
  for (const user of users) watcher.observe(user);
}

/** Resolves to whether the searches and `window.OpenTheLock` have arrived. */
export async function loadTheRest(): Promise<boolean> {
  loadWhenNear("exercise-script", all("open-the-lock-exercise"));
  const hasRun = await load("whole-script", all("open-the-lock-search, #star, .pairing, #checker"));
  if (hasRun) loadWhenNear("checker-script", all("#checker"));
  return hasRun;
}
