// The searches' colours, fitted to whatever paper and ink the frame has.

import { BLACK, type Colour, contrast, isDark, over, WHITE } from "../shared/colour.js";
import type { Palette } from "../shared/host-theme.js";

type Hues = Record<"start" | "target" | "startFrontier" | "targetFrontier" | "route", Colour>;
export type MapPalette = Hues & Record<"paper" | "ink" | "unseen" | "faint", Colour>;

// Blue against orange holds for every colour blindness. A frontier is the same vivid colour on light
// and on dark, and the codes that were taken fade from it towards the paper.
const FRONTIERS = {
  startFrontier: [35, 115, 222, 1],
  targetFrontier: [200, 100, 10, 1],
} satisfies Partial<Hues>;
const ON_LIGHT: Hues = {
  ...FRONTIERS,
  start: [140, 190, 236, 1],
  target: [240, 172, 84, 1],
  route: [179, 22, 107, 1],
};
const ON_DARK: Hues = {
  ...FRONTIERS,
  start: [46, 78, 118, 1],
  target: [108, 70, 28, 1],
  route: [255, 143, 203, 1],
};

/** Black or white, whichever reads better. One of them always reaches WCAG's 4.5. */
export const lettering = (ground: Colour): Colour => (isDark(ground) ? WHITE : BLACK);

export function mapPalette({ paper, ink }: Palette): MapPalette {
  const hues = isDark(paper) ? ON_DARK : ON_LIGHT;
  const unseen = over(ink, paper, 0.08);
  const faint = over(lettering(unseen), unseen, 0.62);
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
    // The codes that are not discovered are written faintly, if they can still be read.
    faint: contrast(faint, unseen) > 5 ? faint : lettering(unseen),
    start: standingOut(hues.start, 1.6),
    target: standingOut(hues.target, 1.6),
    startFrontier: standingOut(hues.startFrontier, 3),
    targetFrontier: standingOut(hues.targetFrontier, 3),
    route: standingOut(hues.route, 3),
  };
}
