// A finished picture as a file.

import { download } from "../shared/helpers.js";

export interface Picture {
  /** The file's name, with no extension. */
  name: string;
  /** It has a width, a height and a white ground, and needs no stylesheet. */
  svg: SVGElement;
}

/** A PNG has two pixels to the point, so that it is sharp on a phone. */
const PNG_SCALE = 2;
/** The largest canvas that every supported browser paints. */
const MOST_PIXELS = 16_000_000;
const LONGEST_SIDE = 16_000;

export async function downloadPicture(
  { name, svg }: Picture,
  format: "svg" | "png",
): Promise<void> {
  const text = `${new XMLSerializer().serializeToString(svg)}\n`;
  download(`${name}.${format}`, format === "svg" ? text : await toPng(text));
}

async function toPng(svgText: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svgText)}`;
  await image.decode();
  const { width, height } = image;
  const scale = Math.min(
    PNG_SCALE,
    Math.sqrt(MOST_PIXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
  );
  const canvas = new OffscreenCanvas(Math.floor(width * scale), Math.floor(height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
