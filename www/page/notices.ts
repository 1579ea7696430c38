import { h } from "../dom.js";
import { byId } from "../site/helpers.js";
import type { Trouble } from "./shelf.js";
import { words } from "./text.js";

const told = new Set<Trouble>();

/** Tells the player of each kind of trouble once. */
export function notify(trouble: Trouble): void {
  if (told.has(trouble)) return;
  told.add(trouble);
  // Trouble can come up while the page is still finding out its language.
  queueMicrotask(() => {
    const dismiss = h("button", { type: "button" }, words().dismiss);
    const notice = h("p", "notice", words()[trouble], dismiss);
    dismiss.addEventListener("click", () => {
      notice.remove();
      byId("lock").focus({ preventScroll: true });
    });
    byId("notices").append(notice);
  });
}
