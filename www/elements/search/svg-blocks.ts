// SVG lays nothing out, so these put words and pictures in rows and columns.

import { h, svg } from "../shared/dom.js";

/** Fonts of the same widths, since a file is measured on one machine and read on another. */
export const FONT = "Arial, Helvetica, 'Liberation Sans', sans-serif";

/** A drawing whose top left corner is at the origin. */
export interface Block {
  node: SVGElement;
  width: number;
  height: number;
}

let ruler: CanvasRenderingContext2D | null | undefined;

/** One line of text. */
export function words(text: string, { size = 13, isBold = false } = {}): Block {
  const weight = isBold ? 700 : 400;
  ruler ??= h("canvas").getContext("2d");
  if (ruler) ruler.font = `${weight} ${size}px ${FONT}`;
  return {
    node: svg("text", { y: size, "font-size": size, "font-weight": weight }, text),
    width: Math.ceil(ruler?.measureText(text).width ?? text.length * size),
    height: size + 4,
  };
}

/** From left to right, on as many lines as it takes to keep within `room`. */
export function flow(blocks: Block[], room: number, gap: number, lineGap = 4): Block {
  const all = { node: svg("g", {}), width: 0, height: 0 };
  let x = 0;
  let y = 0;
  for (const { node, width, height } of blocks) {
    if (x > 0 && x + width > room) {
      x = 0;
      y = all.height + lineGap;
    }
    all.node.append(svg("g", { transform: `translate(${x} ${y})` }, node));
    all.width = Math.max(all.width, x + width);
    all.height = Math.max(all.height, y + height);
    x += width + gap;
  }
  return all;
}

/** Each below the one before. */
export function stack(blocks: Block[]): Block {
  return flow(blocks, 0, 0, 6);
}
