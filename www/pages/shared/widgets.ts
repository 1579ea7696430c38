// The three elements, under the names that an address's `embed` gives them.

import { EXERCISE_OPTIONS } from "../../elements/exercise/options.js";
import { LOCK_OPTIONS } from "../../elements/lock/options.js";
import { SEARCH_OPTIONS } from "../../elements/search/options.js";
import type { AttributeList } from "../../elements/shared/attributes.js";
import { h } from "../../elements/shared/dom.js";

export type Widget = keyof typeof TAGS;

export const TAGS = {
  lock: "open-the-lock",
  search: "open-the-lock-search",
  exercise: "open-the-lock-exercise",
} as const;

export const OPTIONS: Record<Widget, AttributeList> = {
  lock: LOCK_OPTIONS,
  search: SEARCH_OPTIONS,
  exercise: EXERCISE_OPTIONS,
};

/** The smallest script that defines each. */
export const SCRIPTS: Record<Widget, string> = {
  lock: "open-the-lock-play.js",
  search: "open-the-lock.js",
  exercise: "open-the-lock-exercise.js",
};

export function widgetIn(params: URLSearchParams): Widget {
  return (["search", "exercise"] as const).find((name) => name === params.get("embed")) ?? "lock";
}

const loading = new Map<Widget, Promise<void>>();

/** Fetches a widget's script, unless the page has it. Resolves to whether the widget is now defined. */
export async function loadWidget(widget: Widget): Promise<boolean> {
  if (customElements.get(TAGS[widget])) return true;
  if (!loading.has(widget)) loading.set(widget, addScript(SCRIPTS[widget]));
  await loading.get(widget);
  // After a failure, the next call tries again.
  loading.delete(widget);
  return !!customElements.get(TAGS[widget]);
}

function addScript(name: string): Promise<void> {
  // The page's own scripts name their release, and this one must be of the same.
  const sibling = document.querySelector<HTMLScriptElement>('script[src*="?v="]');
  const script = h("script", { src: name + (sibling ? new URL(sibling.src).search : "") });
  return new Promise((resolve) => {
    script.onload = script.onerror = () => resolve();
    document.head.append(script);
  });
}
