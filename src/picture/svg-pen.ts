import { encode } from "fast-png";
import { type Color, cssColor } from "./palette.ts";
import { type Box, CORNER, type Pen, type Pixels, type TextStyle } from "./pen.ts";

/** Characters that XML cannot hold in any form. */
const UNWRITABLE = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

export const escapeXml = (text: string) =>
  text.replace(UNWRITABLE, "\ufffd").replace(/[<>&"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Writes SVG elements, in pixels. Each shape is defined once and then placed, which keeps the file small. */
export class SvgPen implements Pen {
  readonly scale: number;
  readonly view: Box;
  readonly #shapes: Map<string, string>;
  readonly #elements: string[] = [];
  /** Path data, by the attributes of its stroke, for the lines since the last other element. */
  readonly #lines = new Map<string, string>();
  /** Text elements by their style. They go on top of everything else. */
  readonly #texts = new Map<string, string>();

  /** `shapes` collects the id of each shape, for the file's `<defs>`. */
  constructor(scale: number, view: Box, shapes: Map<string, string>) {
    this.scale = scale;
    this.view = view;
    this.#shapes = shapes;
  }

  tile(x: number, y: number, side: number, color: Color): void {
    this.#place(this.#square(side), x, y, `fill="${cssColor(color)}"`);
  }

  frame(x: number, y: number, side: number, thickness: number, color: Color): void {
    this.#place(`${this.#square(side)} ${this.#stroke(thickness, color)}`, x, y);
  }

  disc(x: number, y: number, radius: number, color: Color): void {
    this.#place(`circle r="${this.#px(radius)}" fill="${cssColor(color)}"`, x, y);
  }

  ring(x: number, y: number, radius: number, thickness: number, color: Color): void {
    this.#place(`circle r="${this.#px(radius)}" ${this.#stroke(thickness, color)}`, x, y);
  }

  line(x1: number, y1: number, x2: number, y2: number, thickness: number, color: Color): void {
    const stroke = this.#stroke(thickness, color);
    const path = `M${this.#px(x1)} ${this.#px(y1)}L${this.#px(x2)} ${this.#px(y2)}`;
    this.#lines.set(stroke, (this.#lines.get(stroke) ?? "") + path);
  }

  text(x: number, y: number, text: string, { size, anchor, color, halo }: TextStyle): void {
    const font = `font-size="${this.#px(size)}" text-anchor="${anchor}"`;
    const paint = `fill="${cssColor(color)}" stroke="${cssColor(halo)}" stroke-width="${this.#px(size / 4)}"`;
    const style = `${font} ${paint} paint-order="stroke"`;
    const element = `<text x="${this.#px(x)}" y="${this.#px(y + 0.35 * size)}">${escapeXml(text)}</text>`;
    this.#texts.set(style, (this.#texts.get(style) ?? "") + element);
  }

  image({ width, height, data }: Pixels, box: Box): void {
    const png = encode({ width, height, data }).toBase64();
    const size = `width="${this.#px(box.width)}" height="${Math.max(1, this.#px(box.height))}" preserveAspectRatio="none"`;
    this.#add(
      `<image x="${this.#px(box.x)}" y="${this.#px(box.y)}" ${size} style="image-rendering:pixelated" href="data:image/png;base64,${png}"/>`,
    );
  }

  /** All that was drawn, as a group whose corner is at a place in the file. */
  group(left: number, top: number): string {
    this.#add(`${Array.from(this.#texts, ([style, texts]) => `<g ${style}>${texts}</g>\n`).join("")}</g>`);
    return `<g transform="translate(${left} ${top})">\n${this.#elements.join("\n")}`;
  }

  #px(length: number): number {
    return Math.round(length * this.scale * 10) / 10;
  }

  #square(side: number): string {
    const [corner, length] = [this.#px(-side / 2), this.#px(side)];
    return `rect x="${corner}" y="${corner}" width="${length}" height="${length}" rx="${this.#px(CORNER * side)}"`;
  }

  #stroke(thickness: number, color: Color): string {
    return `fill="none" stroke="${cssColor(color)}" stroke-width="${this.#px(thickness)}"`;
  }

  #place(shape: string, x: number, y: number, paint = ""): void {
    const id = this.#shapes.get(shape) ?? `s${this.#shapes.size}`;
    this.#shapes.set(shape, id);
    this.#add(`<use href="#${id}" x="${this.#px(x)}" y="${this.#px(y)}"${paint && ` ${paint}`}/>`);
  }

  #add(element: string): void {
    for (const [stroke, path] of this.#lines) this.#elements.push(`<path ${stroke} d="${path}"/>`);
    this.#lines.clear();
    this.#elements.push(element);
  }
}
