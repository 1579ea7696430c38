// The editor and the grader are most of the lesson's weight, so each is fetched as the reader nears it.

import { byId } from "../shared/helpers.js";
import { text } from "./text.js";

/**
 * The script waits in a template, where the offline copy can stamp it with its release. After a
 * failure, the next approach tries again.
 */
function loadNear(users: Element[], template: HTMLTemplateElement): void {
  let isAsked = false;
  const showNote = (note: string) => {
    for (const user of users) user.setAttribute("data-note", note);
  };
  const load = () => {
    isAsked = true;
    showNote(text.loading);
    const script = document.importNode(template.content, true).firstElementChild as Element;
    script.addEventListener("load", () => {
      for (const user of users) user.removeAttribute("data-note");
    });
    script.addEventListener("error", () => {
      isAsked = false;
      showNote(text.cannotLoad);
    });
    document.head.append(script);
  };
  const watcher = new IntersectionObserver(
    (entries) => {
      if (!isAsked && entries.some(({ isIntersecting }) => isIntersecting)) load();
    },
    { rootMargin: "100%" },
  );
  showNote(text.notLoaded);
  for (const user of users) watcher.observe(user);
}

export function loadTheRestWhenNear(): void {
  loadNear([...document.querySelectorAll("open-the-lock-exercise")], byId("exercise-script"));
  loadNear([byId("checker")], byId("checker-script"));
}
