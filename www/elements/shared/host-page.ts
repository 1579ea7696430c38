// The page around an element: its ancestors, its language, and word of any change in them.

import { type Language, languageOf } from "../../text/language.js";

const listeners = new Set<() => void>();
let observer: MutationObserver | undefined;
let darkScheme: MediaQueryList | undefined;
let isPrintMedium = false;
let isBetweenPrintEvents = false;
let isDue = false;

function notify(): void {
  isDue = false;
  for (const listener of listeners) {
    try {
      listener();
    } catch (error) {
      // One element's exception must not keep the news from the rest.
      reportError(error);
    }
  }
}

/** Reading colours makes the browser work out styles, so it is done once a frame at most. */
function notifySoon(): void {
  if (!isDue) requestAnimationFrame(notify);
  isDue = true;
}

function startWatching(): MutationObserver {
  darkScheme = matchMedia("(prefers-color-scheme: dark)");
  darkScheme.addEventListener("change", notify);
  // Chromium drops the event if `matches` is read first, so only the event reads it.
  const printMedium = matchMedia("print");
  isPrintMedium = printMedium.matches;
  printMedium.addEventListener("change", ({ matches }) => {
    isPrintMedium = matches;
    notify();
  });
  for (const type of ["beforeprint", "afterprint"]) {
    addEventListener(type, () => {
      isBetweenPrintEvents = type === "beforeprint";
      notify();
    });
  }
  addEventListener("resize", notifySoon);
  return new MutationObserver((records) =>
    records.some(({ attributeName }) => attributeName === "lang") ? notify() : notifySoon(),
  );
}

/** A stylesheet has arrived, a switch made of CSS was flipped, or a colour or a font size has changed. */
function onPageEvent({ propertyName = "color" }: Event & { propertyName?: string }): void {
  if (propertyName.endsWith("color") || propertyName === "font-size") notifySoon();
}

/** Calls `listener` whenever the element's language, colours or text size may have changed. */
export function watchHostPage(element: Element, listener: () => void): void {
  observer ??= startWatching();
  listeners.add(listener);
  for (const each of lineage(element)) {
    observer.observe(each, { attributes: true });
    const root = each === element ? element.shadowRoot : each.getRootNode();
    for (const type of ["load", "change", "transitionend"]) {
      root?.addEventListener(type, onPageEvent, true);
    }
  }
  const { head } = element.ownerDocument;
  if (head) observer.observe(head, { attributes: true, childList: true, subtree: true });
}

export function unwatchHostPage(listener: () => void): void {
  listeners.delete(listener);
}

export function prefersDark(): boolean {
  return !!darkScheme?.matches;
}

export function isPrinting(): boolean {
  return isBetweenPrintEvents || isPrintMedium;
}

let listening: Promise<unknown> | undefined;

/** The first elements are checked at once, before the scripts that follow can add their listeners. */
export function pageIsListening(): Promise<unknown> {
  listening ??= new Promise((resolve) => {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
    else setTimeout(resolve);
  });
  return listening;
}

function shadowHost(element: Element): Element | undefined {
  const root = element.getRootNode();
  // `instanceof` would miss a shadow root in another frame.
  return root.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (root as ShadowRoot).host : undefined;
}

/** The element and its ancestors as they are drawn, through slots and shadow roots. */
export function lineage(element: Element): Element[] {
  const parent = element.assignedSlot ?? element.parentElement ?? shadowHost(element);
  return parent ? [element, ...lineage(parent)] : [element];
}

/** The nearest `lang`, looking up through any shadow roots. */
export function inheritedLanguage(element: Element): Language {
  const tag = element.closest("[lang]")?.getAttribute("lang");
  const host = shadowHost(element);
  return tag == null && host ? inheritedLanguage(host) : languageOf(tag);
}
