import { LockElement } from "./lock/element.js";
import { SearchElement } from "./search/element.js";
import { reflect } from "./shared/reflect.js";

/** Does nothing on a server, or where another copy of the script got there first. */
export function defineElements(): void {
  const elements = { "open-the-lock": LockElement, "open-the-lock-search": SearchElement };
  for (const [name, element] of Object.entries(elements)) {
    if (!globalThis.customElements || customElements.get(name)) continue;
    reflect(element.prototype, element.attributes);
    customElements.define(name, element);
  }
}
