// An element's colours, worked out from what really lies behind it.

import { COMMON_ATTRIBUTES, readOrDefaults } from "./attributes.js";
import { BLACK, type Colour, contrast, isDark, luminance, over, rgba, WHITE } from "./colour.js";
import { h } from "./dom.js";
import { isPrinting, lineage, prefersDark } from "./host-page.js";

type Scheme = Record<"paper" | "ink" | "good" | "bad", Colour>;

const LIGHT: Scheme = {
  paper: [255, 253, 248, 1],
  ink: [29, 36, 51, 1],
  good: [18, 104, 63, 1],
  bad: [176, 42, 30, 1],
};
const DARK: Scheme = {
  paper: [23, 28, 38, 1],
  ink: [236, 239, 245, 1],
  good: [111, 220, 164, 1],
  bad: [255, 154, 140, 1],
};

/** WCAG's least contrast for small text. */
const READABLE = 4.5;

/** Each is also a custom property of the frame, such as `--paper`. */
export type Palette = Scheme & Record<"well" | "line" | "muted", Colour>;

/** The size of the probe's small text, in pixels, at the browser's usual settings. */
const SMALL_TEXT = 12;

const paperFor = (ink: Colour) => (isDark(ink) ? WHITE : DARK.paper);

/** The background colours of the element and its ancestors, laid over one another. */
function backdrop(element: Element, canvas: Colour): Colour {
  return lineage(element).reduceRight(
    (under, each) => over(rgba(getComputedStyle(each).backgroundColor), under),
    canvas,
  );
}

function palette(paper: Colour, givenInk: Colour): Palette {
  const dark = isDark(paper);
  const scheme = dark ? DARK : LIGHT;
  const extreme = dark ? WHITE : BLACK;
  const ownInk = contrast(scheme.ink, paper) < 7 ? extreme : scheme.ink;
  const ink = givenInk[3] ? over(givenInk, paper) : ownInk;
  // On a mid-tone a well steps away from the ink, since there is no contrast to spare.
  const tinted = over(ink, paper, 0.06);
  const well = contrast(ink, tinted) < READABLE ? over(dark ? BLACK : WHITE, paper, 0.1) : tinted;
  const readable = (colour: Colour) => {
    let result = colour;
    const least = () => Math.min(contrast(result, paper), contrast(result, well));
    for (let tenths = 1; tenths <= 10 && least() < READABLE; tenths++) {
      result = over(extreme, colour, tenths / 10);
    }
    return result;
  };
  return {
    paper,
    ink,
    well,
    line: over(ink, paper, 0.16),
    muted: readable(over(ink, paper, 0.72)),
    good: readable(scheme.good),
    bad: readable(scheme.bad),
  };
}

export const PRINTED = palette(WHITE, [0, 0, 0, 0]);

/**
 * Two unseen nodes by which CSS answers in plain colours: one for the page's text and canvas, and one,
 * inside the frame, for the author's custom properties. Both have a transition, so that they also
 * report any change, whatever its cause.
 */
export class ThemeProbe {
  readonly page = h("div", "probe");
  readonly author = h("div", "probe");

  constructor(private readonly host: Element) {}

  read(): Palette {
    if (isPrinting()) return PRINTED;
    // A probe that has just begun its transition would still answer with the old colour.
    for (const probe of [this.page, this.author]) {
      for (const transition of probe.getAnimations()) transition.finish();
    }
    const author = getComputedStyle(this.author);
    const [background, ink] = [rgba(author.backgroundColor), rgba(author.color)];
    const paper = over(background, this.#themePaper());
    const isLost = ink[3] && !background[3] && contrast(ink, paper) < 3;
    return palette(isLost ? paperFor(ink) : paper, ink);
  }

  /** How much the browser's font size, or its minimum font size, enlarges small text. */
  textScale(): number {
    // The workbench measures figures for other readers than the one at hand.
    if (this.host.hasAttribute("data-usual-text")) return 1;
    // Firefox leaves its minimum out of `fontSize`, but not out of the line's height.
    const { lineHeight } = getComputedStyle(this.author, "::before");
    // A zoomed page can add a fraction.
    const size = Math.round(Number.parseFloat(lineHeight));
    return size > SMALL_TEXT ? size / SMALL_TEXT : 1;
  }

  #themePaper(): Colour {
    const { theme } = readOrDefaults(COMMON_ATTRIBUTES, this.host);
    if (theme === "dark" || (theme === "auto" && prefersDark())) return DARK.paper;
    if (theme) return LIGHT.paper;
    const page = getComputedStyle(this.page);
    const [paper, text] = [backdrop(this.host, rgba(page.backgroundColor)), rgba(page.color)];
    // Text that could not be read on this colour means that a picture or a sibling paints the real
    // background. Black is the browser's default text colour, so it tells us nothing.
    const isPaintedOver = luminance(text) > 0 && contrast(text, paper) < 2;
    return isPaintedOver ? paperFor(text) : paper;
  }
}
