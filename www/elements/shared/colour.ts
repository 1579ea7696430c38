// The little colour arithmetic that CSS cannot do.

/** Red, green and blue from 0 to 255, and alpha from 0 to 1. */
export type Colour = [number, number, number, number];

export const BLACK: Colour = [0, 0, 0, 1];
export const WHITE: Colour = [255, 255, 255, 1];

export const cssColour = (colour: Colour): string => `rgb(${colour.slice(0, 3)})`;

let pixel: OffscreenCanvasRenderingContext2D | null;

/** Any CSS colour, in any colour space. What is no colour reads as transparent. */
export function rgba(css: string): Colour {
  // Nearly every computed colour is in this form, which spares the page a canvas.
  if (/^rgba?\([\d\s,.]+\)$/.test(css)) {
    const [red = 0, green = 0, blue = 0, alpha = 1] = css.match(/[\d.]+/g)?.map(Number) ?? [];
    return [red, green, blue, alpha];
  }
  pixel ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!pixel) return [0, 0, 0, 0];
  pixel.clearRect(0, 0, 1, 1);
  pixel.fillStyle = "#0000";
  pixel.fillStyle = css;
  pixel.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = pixel.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
}

/** `top` laid over the opaque `under`, as if its alpha were `share`. */
export function over(top: Colour, under: Colour, share = top[3]): Colour {
  const blend = (index: 0 | 1 | 2) => Math.round(top[index] * share + under[index] * (1 - share));
  return [blend(0), blend(1), blend(2), 1];
}

/** WCAG's relative luminance. */
export function luminance([red, green, blue]: Colour): number {
  const linear = (value: number) =>
    value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** WCAG's contrast ratio, from 1 to 21. */
export function contrast(one: Colour, other: Colour): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** Whether white reads better on it than black. */
export function isDark(colour: Colour): boolean {
  return luminance(colour) < 0.179;
}
