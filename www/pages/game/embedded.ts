// An address with `&embed`: one widget alone, for an iframe. It stores and registers nothing.

import { COMMON_ATTRIBUTES, readOrDefaults, writtenIn } from "../../elements/shared/attributes.js";
import { h, set } from "../../elements/shared/dom.js";
import { LANGUAGES, languageOf } from "../../text/language.js";
import { locate } from "../shared/destination.js";
import { OPTIONS, TAGS } from "../shared/widgets.js";

declare global {
  /** Has the host measure this page again, where the iframe's style has `frame-sizing`. */
  var requestResize: (() => void) | undefined;
}

/** Any smaller and the text is hard to read, so the frame scrolls instead. */
const SMALLEST_SCALE = 0.66;
/** How long the host has to grow the frame before the widget shrinks, in milliseconds. */
const RESIZE_WAIT_MS = 120;

export function showEmbedded(params: URLSearchParams): void {
  const { documentElement: root, body } = document;
  root.lang = LANGUAGES[languageOf(params.get("lang") ?? navigator.language)].tag;
  const main = h("main");
  main.style.cssText = "all:unset;position:absolute;inset:0 0 auto;transform-origin:top left";
  body.replaceChildren(main);
  if (self !== top) fitFrame(main);

  const name = params.get("embed") === "search" ? "search" : "lock";
  const widget = h(TAGS[name]);
  // A frame cannot see the page around it, so it has no page's theme to take.
  const { theme = "auto", lang } = readOrDefaults(COMMON_ATTRIBUTES, params);
  const options = { ...writtenIn(OPTIONS[name], params), theme, lang };
  OpenTheLock.init().then(
    () => {
      const { attributes, fault } = locate(params);
      if (fault) return main.append(h("p", { class: "card", role: "alert" }, fault()));
      main.append(set(widget, { ...options, ...attributes }));
      // Reading `ready` builds it now, so that the frame never fits itself to a guessed height.
      return widget.ready;
    },
    // The widget says why it could not load.
    () => main.append(widget),
  );
}

/** Grows the frame to its content where the browser can, and otherwise shrinks the content. */
function fitFrame(content: HTMLElement): void {
  let scale = 1;
  const shrink = () => {
    scale = Math.max(SMALLEST_SCALE, Math.min(1, innerHeight / content.offsetHeight || 1));
    content.style.scale = scale < 1 ? String(scale) : "";
  };
  addEventListener("resize", shrink);
  new ResizeObserver(() => {
    if (scale < 1 || !globalThis.requestResize) return shrink();
    setTimeout(shrink, RESIZE_WAIT_MS);
    try {
      globalThis.requestResize();
    } catch {
      // It is refused in an <object> or <embed>, where shrinking is all that can be done.
    }
  }).observe(content);
}
