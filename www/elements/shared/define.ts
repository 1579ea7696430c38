import type { AttributeList } from "./attributes.js";
import { reflect } from "./reflect.js";

type ElementClass = CustomElementConstructor & { attributes: AttributeList };

/** Does nothing on a server, or where another script got there first. */
export function define(tag: string, element: ElementClass): void {
  if (!globalThis.customElements || customElements.get(tag)) return;
  reflect(element.prototype, element.attributes);
  customElements.define(tag, element);
}
