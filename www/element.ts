// `import "open-the-lock/element"`: registers both elements.

import type { LockEventMap } from "./elements/events.js";
import { LockElement } from "./elements/lock/element.js";
import type { LockProperties } from "./elements/lock/types.js";
import { SearchElement } from "./elements/search/element.js";
import type { SearchProperties } from "./elements/search/types.js";
import { define } from "./elements/shared/define.js";

export type {} from "./elements/jsx.js";

export interface OpenTheLockElement extends HTMLElement, LockProperties {}
export interface OpenTheLockSearchElement extends HTMLElement, SearchProperties {}

declare global {
  interface HTMLElementTagNameMap {
    "open-the-lock": OpenTheLockElement;
    "open-the-lock-search": OpenTheLockSearchElement;
  }
  /** The events bubble, so they are typed on every element, the document and the window. */
  interface GlobalEventHandlersEventMap extends LockEventMap {}
}

define("open-the-lock", LockElement);
define("open-the-lock-search", SearchElement);
