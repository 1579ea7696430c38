// Applies a visual change, at once or with an animation.

import { prefersStillness } from "../shared/dom.js";

export function toggleClasses(element: Element, classes: Record<string, boolean>): void {
  for (const [name, isOn] of Object.entries(classes)) element.classList.toggle(name, isOn);
}

/** Every movement shares one timing, so that two on one drum add up to a single smooth one. */
export function glide(element: Element, keyframes: PropertyIndexedKeyframes): void {
  if (prefersStillness()) return;
  element.animate(keyframes, { duration: 240, easing: "cubic-bezier(.2,.7,.3,1)" });
}
