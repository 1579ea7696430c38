// An address with `&embed`: one widget alone, for an iframe. It registers no service worker, and
// stores nothing but an exercise's drafts.

import texts from "texts:page";
import { EXERCISE_OPTIONS } from "../../elements/exercise/options.js";
import {
  COMMON_ATTRIBUTES,
  readOrDefaults,
  type Written,
  writtenIn,
} from "../../elements/shared/attributes.js";
import { h, set } from "../../elements/shared/dom.js";
import { LANGUAGES, languageOf } from "../../text/language.js";
import { locate } from "../shared/destination.js";
import { pageLanguage } from "../shared/helpers.js";
import { loadWidget, OPTIONS, TAGS, widgetIn } from "../shared/widgets.js";

declare global {
  /** Has the host measure this page again, where the iframe's style has `frame-sizing`. */
  var requestResize: (() => void) | undefined;
}

/** Any smaller and the text is hard to read, so the frame scrolls instead. */
const SMALLEST_SCALE = 0.66;
/** How long the host has to grow the frame before the widget shrinks, in milliseconds. */
const RESIZE_WAIT_MS = 120;

export async function showEmbedded(params: URLSearchParams): Promise<void> {
  const { documentElement: root, body } = document;
  root.lang = LANGUAGES[languageOf(params.get("lang") ?? navigator.language)].tag;
  const main = h("main");
  main.style.cssText = "all:unset;position:absolute;inset:0 0 auto;transform-origin:top left";
  body.replaceChildren(main);
  const warn = (words: string) => main.append(h("p", { class: "card", role: "alert" }, words));

  const name = widgetIn(params);
  // An exercise grows with its report, and code must stay easy to read, so its frame scrolls.
  if (self !== top) fitFrame(main, name === "exercise" ? 1 : SMALLEST_SCALE);
  if (!(await loadWidget(name))) return warn(texts[pageLanguage()].notLoaded);
  const widget = h(TAGS[name]);
  try {
    await OpenTheLock.init();
  } catch {
    // The widget says why it could not load.
    return main.append(widget);
  }
  const { attributes, category, fault } = locate(params);
  if (fault) return warn(fault());
  // A frame cannot see the page around it, so it has no page's theme to take.
  const { theme = "auto", lang } = readOrDefaults(COMMON_ATTRIBUTES, params);
  const options: Written = { ...writtenIn(OPTIONS[name], params), theme, lang };
  if (name === "exercise") options.save ||= draftsName(params);
  // A compact lock has no room for a vault's door.
  const isDoor = category === "vault" && !params.has("compact");
  main.append(set(widget, { ...options, ...attributes, "data-vault": isDoor }));
  // Reading `ready` builds it now, so that the frame never fits itself to a guessed height.
  await widget.ready;
}

/**
 * Every frame has this page's path, so the element's own default would mix their drafts. This name
 * has the frame's options, and as much of the host page's address as the browser passes on.
 */
function draftsName(params: URLSearchParams): string {
  const hostPage = self === top ? "" : document.referrer.replace(/[?#].*/, "");
  const given = Object.entries(writtenIn(EXERCISE_OPTIONS, params)).filter(([, value]) => value);
  return `frame:${hostPage}?${given.map((pair) => pair.join("=")).join("&")}`;
}

/** Grows the frame to its content where the browser can, and otherwise shrinks the content. */
function fitFrame(content: HTMLElement, smallestScale: number): void {
  let isOnPaper = false;
  let scale = 1;
  const shrink = () => {
    // Paper cannot scroll.
    const smallest = isOnPaper ? 0 : smallestScale;
    scale = Math.max(smallest, Math.min(1, innerHeight / content.offsetHeight || 1));
    content.style.scale = scale < 1 ? String(scale) : "";
  };
  const followFrame = () => {
    // Chromium measures a frame at its first width, even after the phone has been turned.
    const isMeasured = globalThis.requestResize && !isOnPaper;
    content.style.width = isMeasured ? `${document.documentElement.clientWidth}px` : "";
    shrink();
  };
  addEventListener("resize", followFrame);
  // Unlike `beforeprint`, this fires with the paper's layout in place. Reading the query's own
  // `matches` in the meantime would make Chromium drop the event.
  matchMedia("print").addEventListener("change", ({ matches }) => {
    isOnPaper = matches;
    followFrame();
  });
  new ResizeObserver(() => {
    if (scale < 1 || !globalThis.requestResize) return shrink();
    setTimeout(followFrame, RESIZE_WAIT_MS);
    try {
      globalThis.requestResize();
    } catch {
      // It is refused in an <object> or <embed>, where shrinking is all that can be done.
    }
  }).observe(content);
}
