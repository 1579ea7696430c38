// Pictures that are saved as files. SVG lays nothing out, so these put blocks in rows and columns.

import { cssColour } from "./colour.js";
import { h, svg } from "./dom.js";
import { PRINTED } from "./host-theme.js";

/** Fonts of the same widths, since a file is measured on one machine and read on another. */
const FONT = "Arial, Helvetica, 'Liberation Sans', sans-serif";
const MARGIN = 16;

/** A drawing whose top left corner is at the origin. */
export interface Block {
  node: SVGElement;
  width: number;
  height: number;
}

interface Lettering {
  size?: number;
  isBold?: boolean;
  fill?: string | undefined;
}

let ruler: CanvasRenderingContext2D | null | undefined;

/** One line of text. */
export function words(text: string, { size = 13, isBold, fill }: Lettering = {}): Block {
  const weight = isBold ? 700 : 400;
  ruler ??= h("canvas").getContext("2d");
  if (ruler) ruler.font = `${weight} ${size}px ${FONT}`;
  return {
    node: svg("text", { y: size, fill, "font-size": size, "font-weight": weight }, text),
    width: Math.ceil(ruler?.measureText(text).width ?? text.length * size),
    height: size + 4,
  };
}

/** Text that breaks between words, or between Chinese characters, to keep within `room`. */
export function paragraph(text: string, room: number, lettering?: Lettering): Block {
  const lines: string[] = [];
  let line = "";
  for (const piece of text.match(/(?:\p{Script=Han}|[^\s\p{Script=Han}]+)\p{P}*\s*/gu) ?? []) {
    if (line && words(line + piece, lettering).width > room) {
      lines.push(line);
      line = "";
    }
    line += piece;
  }
  const blocks = [...lines, line].map((each) => words(each.trim(), lettering));
  return flow(blocks, 0, 0, 2);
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

/** A whole picture on a white ground, which needs no stylesheet. */
export function onPaper(title: string, content: Block): SVGElement {
  const width = Math.ceil(content.width + 2 * MARGIN);
  const height = Math.ceil(content.height + 2 * MARGIN);
  const look = { "font-family": FONT, fill: cssColour(PRINTED.ink) };
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, width, height, role: "img", ...look },
    svg("title", {}, title),
    svg("rect", { width, height, fill: "#fff" }),
    svg("g", { transform: `translate(${MARGIN} ${MARGIN})` }, content.node),
  );
}
