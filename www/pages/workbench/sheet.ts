// An SVG picture that is filled from the top down. Its look is all in attributes, on a white ground.

import { svg } from "../../elements/shared/dom.js";

export const MARGIN = 16;
export const INK = "#1d2433";
export const MUTED = "#566173";
export const BAD = "#b3261e";
export const MONO = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace";
const SANS = "Arial, Helvetica, 'Liberation Sans', sans-serif";
const TEXT_SIZE = 14;
/** Lines stop short of the edge, since another program may draw them in a wider font. */
const LINE_SHARE = 0.9;

interface Lettering {
  size?: number;
  isBold?: boolean;
  fill?: string;
  /** A square of this colour goes before the text. */
  swatch?: string;
}

export class Sheet {
  readonly #nodes: SVGElement[] = [];
  #height = MARGIN;

  constructor(readonly width: number) {}

  /** The nodes' y = 0 is where the sheet has got to. */
  add(nodes: SVGElement[], height: number): void {
    this.#nodes.push(svg("g", { transform: `translate(0 ${this.#height})` }, ...nodes));
    this.#height += height;
  }

  /** A paragraph. */
  write(text: string, { size = TEXT_SIZE, isBold, fill, swatch }: Lettering = {}): void {
    const x = MARGIN + (swatch ? 22 : 0);
    const weight = isBold ? 700 : 400;
    const room = (this.width - x - MARGIN) * LINE_SHARE;
    if (swatch) {
      this.add([svg("rect", { x: MARGIN, y: 1, width: 16, height: 16, rx: 4, fill: swatch })], 0);
    }
    for (const line of wrap(text, `${weight} ${size}px ${SANS}`, room)) {
      const attributes = { x, y: size, fill, "font-size": size, "font-weight": weight };
      this.add([svg("text", attributes, line)], Math.round(size * 1.45));
    }
  }

  /** Codes of one length, each in a small box, in rows. */
  addChips(chips: { text: string; fill: string }[]): void {
    const width = (chips[0]?.text.length ?? 0) * 9 + 12;
    const across = Math.floor((this.width - 2 * MARGIN) / (width + 4));
    const nodes = chips.map(({ text, fill }, index) => {
      const x = MARGIN + (index % across) * (width + 4);
      const y = 2 + Math.floor(index / across) * 26;
      const look = { "font-family": MONO, "font-weight": 700, "text-anchor": "middle" };
      return svg(
        "g",
        { transform: `translate(${x} ${y})`, ...look },
        svg("rect", { width, height: 22, rx: 4, fill }),
        svg("text", { x: width / 2, y: 16, fill: "#fff" }, text),
      );
    });
    this.add(nodes, Math.ceil(chips.length / across) * 26 + 2);
  }

  finish(title: string): SVGElement {
    const { width } = this;
    const height = this.#height + MARGIN - 4;
    const look = { fill: INK, "font-family": SANS, "font-size": TEXT_SIZE };
    return svg(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, width, height, role: "img", ...look },
      svg("title", {}, title),
      svg("rect", { width, height, fill: "#fff" }),
      ...this.#nodes,
    );
  }
}

/** SVG does not break lines. This breaks them between words, or between Chinese characters. */
function wrap(text: string, font: string, room: number): string[] {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  if (!pen) return [text];
  pen.font = font;
  const lines: string[] = [];
  let line = "";
  for (const piece of text.match(/(?:\p{Script=Han}|[^\s\p{Script=Han}]+)\p{P}*\s*/gu) ?? []) {
    if (line && pen.measureText(line + piece).width > room) {
      lines.push(line.trim());
      line = "";
    }
    line += piece;
  }
  return [...lines, line];
}
