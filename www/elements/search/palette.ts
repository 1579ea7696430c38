// The searches' colours, fitted to whatever paper and ink the frame has.

import { BLACK, type Colour, contrast, isDark, over, WHITE } from "../shared/colour.js";
import type { Palette } from "../shared/host-theme.js";

type Hues = Record<"start" | "target" | "startFrontier" | "targetFrontier" | "route", Colour>;
export type MapPalette = Hues & Record<"paper" | "ink" | "unseen", Colour>;

// Blue against orange, and each frontier stronger than its side, hold for every colour blindness.
const ON_LIGHT: Hues = {
  start: [75, 163, 227, 1],
  target: [242, 169, 59, 1],
  startFrontier: [11, 74, 143, 1],
  targetFrontier: [150, 72, 10, 1],
  route: [179, 22, 107, 1],
};
const ON_DARK: Hues = {
  start: [42, 111, 176, 1],
  target: [156, 95, 16, 1],
  startFrontier: [165, 214, 255, 1],
  targetFrontier: [255, 208, 138, 1],
  route: [255, 143, 203, 1],
};

/** Black or white, whichever reads better. One of them always reaches WCAG's 4.5. */
export const lettering = (ground: Colour): Colour => (isDark(ground) ? WHITE : BLACK);

export function mapPalette({ paper, ink }: Palette): MapPalette {
  const [hues, unseen] = [isDark(paper) ? ON_DARK : ON_LIGHT, over(ink, paper, 0.08)];
  const standingOut = (hue: Colour, least: number) => {
    let colour = hue;
    for (let tenths = 1; tenths <= 10 && contrast(colour, unseen) < least; tenths++) {
      colour = over(lettering(paper), hue, tenths / 10);
    }
    return colour;
  };
  return {
    paper,
    ink,
    unseen,
    start: standingOut(hues.start, 1.6),
    target: standingOut(hues.target, 1.6),
    startFrontier: standingOut(hues.startFrontier, 3),
    targetFrontier: standingOut(hues.targetFrontier, 3),
    route: standingOut(hues.route, 3),
  };
}
