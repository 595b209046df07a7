import { FREE } from "../board/board.ts";
import { counted } from "../board/values.ts";
import type { Result } from "../result.ts";
import { drawGround, drawMarks, drawPieces, hasShapes, type Scene } from "./draw.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { drawSwatch, legendOf, swatchWidth } from "./legend.ts";
import { type LegendEntry, NO_OVERLAY } from "./overlays.ts";
import { cssColor, LIGHT, type Palette } from "./palette.ts";
import { FONT } from "./pen.ts";
import { fittingScale, type PictureOptions } from "./size.ts";
import { answerOverlay, type Subject, toSubject } from "./subject.ts";
import { escapeXml, SvgPen } from "./svg-pen.ts";

const MARGIN = 20;
const LINE = 22;
const SWATCH = 18;
const FONT_SIZE = 14;
/** A generous mean, since the viewer picks the font. */
const LETTER_WIDTH = 0.56 * FONT_SIZE;
const LEAST_WIDTH = 460;
const LEAST_PANEL_WIDTH = 130;

/** A still picture of a result: the start, the goal, and the routes and wear or the bottleneck. */
export function renderSvg(result: Result, { size = 640, palette = LIGHT }: PictureOptions = {}): string {
  const subject = toSubject(result);
  const layout = layoutOf(subject.board);
  const scale = fittingScale(layout, size);
  const isStacked = layout.width > 2.5 * layout.height;
  const panelWidth = Math.max(LEAST_PANEL_WIDTH, Math.ceil(layout.width * scale));
  const sheet = new Sheet(Math.max(LEAST_WIDTH, isStacked ? panelWidth : 3 * panelWidth + 2 * MARGIN), palette);
  const title = subject.status === "optimal" ? planTitle(subject) : "No plan";
  sheet.write(title, MARGIN, 'font-size="20" font-weight="600"');
  sheet.top += LINE + 8;
  if (subject.status === "infeasible") sheet.writeParagraph(subject.reason);

  const panels = panelsOf(subject, layout, palette, scale);
  panels.forEach(({ name, scene, occupied }, index) => {
    const left = MARGIN + (isStacked ? 0 : index * (panelWidth + MARGIN));
    const pen = sheet.pen(scale, layout.width, layout.height);
    drawGround(pen, scene);
    if (occupied) drawPieces(pen, scene, { occupied });
    drawMarks(pen, scene);
    sheet.write(name, left, 'font-weight="600"');
    sheet.parts.push(pen.group(left, sheet.top + LINE));
    if (isStacked || index === panels.length - 1) sheet.top += LINE + Math.ceil(layout.height * scale) + MARGIN / 2;
  });
  const entries = panels.flatMap(({ scene }) => legendOf(scene, scale));
  sheet.writeLegend([...new Map(entries.map((entry) => [entry.text, entry])).values()]);
  return sheet.finish(title);
}

function planTitle({ swaps, cost }: { swaps: number; cost: number }): string {
  return counted(swaps, "swap") + (cost === swaps ? "" : `, at a cost of ${cost}`);
}

function panelsOf(subject: Subject, layout: Layout, palette: Palette, scale: number) {
  const { start, goal } = subject.board;
  const bare: Scene = { layout, palette, overlay: NO_OVERLAY };
  const isSolved = subject.status === "optimal";
  return [
    { name: "Start", scene: bare, occupied: start },
    { name: "Goal", scene: bare, occupied: goal.map((wanted) => wanted % FREE) },
    {
      name: isSolved ? (hasShapes(layout, scale) ? "Routes and wear" : "Wear") : "Bottleneck",
      scene: { ...bare, overlay: answerOverlay(subject, palette) },
      occupied: isSolved ? undefined : start,
    },
  ];
}

/** An SVG file that is filled from the top down. */
class Sheet {
  top = MARGIN;
  readonly parts: string[] = [];
  readonly #width: number;
  readonly #palette: Palette;
  readonly #shapes = new Map<string, string>();

  constructor(width: number, palette: Palette) {
    this.#width = width;
    this.#palette = palette;
  }

  pen(scale: number, width: number, height: number): SvgPen {
    return new SvgPen(scale, { x: 0, y: 0, width, height }, this.#shapes);
  }

  write(text: string, left: number, attributes = ""): void {
    this.parts.push(`<text x="${left}" y="${this.top + FONT_SIZE}" ${attributes}>${escapeXml(text)}</text>`);
  }

  writeParagraph(text: string): void {
    const letters = Math.floor(this.#width / LETTER_WIDTH);
    for (const [line] of text.matchAll(new RegExp(`\\S.{0,${letters}}(?= |$)|\\S+`, "gu"))) {
      this.write(line, MARGIN);
      this.top += LINE;
    }
    this.top += MARGIN / 2;
  }

  writeLegend(entries: readonly LegendEntry[]): void {
    let left = 0;
    for (const entry of entries) {
      const textLeft = swatchWidth(entry) * SWATCH + 6;
      const width = Math.ceil(textLeft + entry.text.length * LETTER_WIDTH);
      if (left + width > this.#width) [left, this.top] = [0, this.top + LINE + 4];
      const pen = this.pen(SWATCH, swatchWidth(entry), 1);
      drawSwatch(pen, entry, this.#palette);
      this.parts.push(pen.group(MARGIN + left, this.top));
      this.write(entry.text, MARGIN + left + textLeft);
      left += width + MARGIN / 2;
    }
    this.top += LINE;
  }

  finish(title: string): string {
    const [width, height] = [this.#width + 2 * MARGIN, this.top + MARGIN];
    const { paper, ink } = this.#palette;
    return [
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`,
      ` role="img" font-family="${FONT}" font-size="${FONT_SIZE}" stroke-linecap="round" stroke-linejoin="round">`,
      `<title>${title}</title>`,
      `<defs>${Array.from(this.#shapes, ([shape, id]) => `<${shape} id="${id}"/>`).join("")}</defs>`,
      `<rect width="100%" height="100%" fill="${cssColor(paper)}"/>`,
      `<g fill="${cssColor(ink)}">`,
      ...this.parts,
      "</g>\n</svg>\n",
    ].join("\n");
  }
}
