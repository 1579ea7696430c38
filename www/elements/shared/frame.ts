// The shadow tree around an element's content: its colours and text size, its error message and its live region.

import { DEFAULT_LANGUAGE, type Language } from "../../text/language.js";
import { cssColour, isDark } from "./colour.js";
import { detach, h, set, write } from "./dom.js";
import { PRINTED, ThemeProbe } from "./host-theme.js";
import { shareKeys } from "./keys.js";
import { ignoreSecondPresses } from "./second-press.js";

export class Frame {
  /** It can hold the focus, so that a click between controls does not hand the keys to the page. */
  readonly content = h("div", { class: "content", tabindex: -1 });
  readonly root: ShadowRoot;
  readonly #alert = h("p", { class: "error", role: "alert", part: "error" });
  readonly #fallback = h("slot");
  readonly #live = h("p", { class: "unseen", role: "status", "aria-live": "polite" });
  /** Until it is woken it is a stop for the Tab key, which would otherwise pass it by. */
  readonly box = h("div", { class: "frame asleep", part: "frame", tabindex: 0 });
  /** Focus here is still inside whatever holds the element, so a modal hears its next Escape. */
  readonly #exit = h("div", { class: "unseen", tabindex: -1 });
  readonly #probe: ThemeProbe;
  language: Language = DEFAULT_LANGUAGE;
  palette = PRINTED;
  textScale = 1;

  constructor(host: HTMLElement, wake: () => void) {
    this.root = host.attachShadow({ mode: "open" });
    this.#probe = new ThemeProbe(host);
    this.box.append(this.content, this.#live, this.#probe.author);
    this.root.append(this.box, this.#exit, this.#probe.page);
    this.box.addEventListener("keydown", (event) => shareKeys(event, this.#exit));
    this.box.addEventListener("focus", wake);
    ignoreSecondPresses(this.box);
  }

  /** Returns whether the colours or the size of text changed. */
  matchPage(): boolean {
    const [palette, textScale] = [this.#probe.read(), this.#probe.textScale()];
    const { style, classList } = this.box;
    const hasSameColours = style.length && JSON.stringify(palette) === JSON.stringify(this.palette);
    if (hasSameColours && textScale === this.textScale) return false;
    [this.palette, this.textScale] = [palette, textScale];
    style.setProperty("--text-scale", `${textScale}`);
    classList.toggle("large-text", textScale > 1);
    classList.toggle("dark", isDark(palette.paper));
    for (const [name, colour] of Object.entries(palette)) {
      style.setProperty(`--${name}`, cssColour(colour));
    }
    return true;
  }

  /** Runs `draw`, and finds the focus a new home if that took away its old one. */
  showContent(draw: () => void): void {
    const focused = this.root.activeElement;
    detach(this.#alert);
    detach(this.#fallback);
    this.content.hidden = false;
    draw();
    if (
      focused === this.box ||
      (focused && (!focused.isConnected || focused.closest("[hidden]")))
    ) {
      this.content.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
    }
    this.#reveal();
  }

  showError(message: string, withFallback: boolean): void {
    this.content.hidden = true;
    write(this.#alert, message);
    if (!this.#alert.parentNode) this.box.append(this.#alert);
    if (withFallback) this.box.append(this.#fallback);
    this.#reveal();
  }

  #reveal(): void {
    set(this.box, { lang: this.language, tabindex: null }).classList.toggle("asleep", false);
  }

  announce(words: string): void {
    // A screen reader skips unchanged text, and the same hint twice should be heard twice.
    write(this.#live, words && this.#live.textContent === words ? `${words} ` : words);
  }
}
