import { h } from "../../elements/shared/dom.js";
import { byId } from "../shared/helpers.js";
import type { Trouble } from "./storage/safe-storage.js";
import { pageText, say } from "./text.js";

const told = new Set<Trouble>();

/** Tells the player of each kind of trouble once. */
export function notify(trouble: Trouble): void {
  if (told.has(trouble)) return;
  told.add(trouble);
  const message = h("span");
  const dismiss = h("button", { type: "button" });
  const notice = h("p", "notice", message, dismiss);
  say(message, () => pageText().troubles[trouble]);
  say(dismiss, () => pageText().dismiss);
  dismiss.addEventListener("click", () => {
    notice.remove();
    byId("lock").focus({ preventScroll: true });
  });
  byId("notices").append(notice);
}
