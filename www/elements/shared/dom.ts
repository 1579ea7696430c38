// Building and updating DOM. Nothing here parses HTML, so text stays text and Trusted Types is met.

import { indexed } from "./arrays.js";

type Value = string | number | boolean | null | undefined;
type Attributes = Record<string, Value>;

/** Sets each attribute that differs; `false`, `null` and `undefined` remove it. */
export function set<E extends Element>(element: E, attributes: Attributes): E {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === false || value == null ? null : String(value);
    if (text === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
  return element;
}

/** A new element. A string in place of the attributes is its class. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.append(...children);
  return set(element, typeof attributes === "string" ? { class: attributes } : attributes);
}

export function svg(
  tag: string,
  attributes: Attributes,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.append(...children);
  return set(element, attributes);
}

/** Leaves equal text alone, which keeps a selection and spares a live region a repeat. */
export function write(node: Node, text: string | number): void {
  if (node.textContent !== String(text)) node.textContent = String(text);
}

/** As `remove()`, which the Prototype library replaces with one that throws for a detached node. */
export function detach(node: Node): void {
  node.parentNode?.removeChild(node);
}

/** Makes the first `count` of `nodes` the parent's children, without moving any that stay. */
export function keepFirst(parent: Element, nodes: Element[], count: number): void {
  for (const [index, node] of indexed(nodes)) {
    if (index >= count) detach(node);
    else if (!node.parentNode) parent.append(node);
  }
}

/** Whether Ctrl, Alt or Meta was held, which leaves the gesture to the browser. */
export function isShortcut(event: KeyboardEvent | MouseEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
