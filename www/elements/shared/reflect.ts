// The properties that reflect attributes. An element lists its own in `static attributes`.

import { type Attribute, FLAG } from "./attribute-types.js";
import { type AttributeList, textOf } from "./attributes.js";

/** A setter never throws. What cannot be written out, such as a cyclic array, is refused as this. */
const UNREADABLE = "(unreadable)";

function spelling(value: unknown, attribute: Attribute): string | null {
  // Preact removes a prop by setting it to "". For a flag, that is how markup spells "on".
  if (value == null || (value === "" && attribute !== FLAG)) return null;
  try {
    return typeof value === "string" ? value : attribute.spell(value);
  } catch {
    return UNREADABLE;
  }
}

/** Gives a class a property for each attribute. A getter that the class has already is kept. */
export function reflect(prototype: HTMLElement, attributes: AttributeList): void {
  for (const [name, attribute] of Object.entries(attributes)) {
    if (!attribute.propertyType) continue;
    const property = name.replace(/-./g, (pair) => pair.slice(1).toUpperCase());
    Object.defineProperty(prototype, property, {
      configurable: true,
      enumerable: true,
      get(this: Element) {
        return attribute.get(textOf(name, attribute, this));
      },
      ...Object.getOwnPropertyDescriptor(prototype, property),
      set(this: Element, value: unknown) {
        const text = spelling(value, attribute);
        if (text === null) this.removeAttribute(name);
        else this.setAttribute(name, text);
        if (attribute.alias) this.removeAttribute(attribute.alias);
      },
    });
  }
}

/** A property set before the element was defined hides the class's own until it is set again. */
export function replayEarlyProperties(element: Element): void {
  const prototype = Object.getPrototypeOf(element);
  for (const name of Object.keys(element)) {
    if (!Object.getOwnPropertyDescriptor(prototype, name)?.set) continue;
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
