import { type Color, mix } from "./palette.ts";
import { type Box, CORNER, type Pen, type Pixels } from "./pen.ts";

/** Edges are smoothed in this many steps, so that a frame has few colors. */
const SHADES = 4;

const length = (across: number, down: number) => Math.sqrt(across * across + down * down);

/** How far a point lies outside a rounded square around the origin. */
function outsideSquare(across: number, down: number, side: number): number {
  const radius = CORNER * side;
  const pastX = Math.abs(across) - side / 2 + radius;
  const pastY = Math.abs(down) - side / 2 + radius;
  return length(Math.max(pastX, 0), Math.max(pastY, 0)) + Math.min(Math.max(pastX, pastY), 0) - radius;
}

/** Draws into an array of colors. It has no font, and so leaves text out. */
export class RasterPen implements Pen {
  readonly scale: number;
  readonly view: Box;
  readonly width: number;
  readonly height: number;
  readonly colors: Int32Array;

  constructor(scale: number, view: Box, paper: Color) {
    this.scale = scale;
    this.view = view;
    this.width = Math.round(view.width * scale);
    this.height = Math.round(view.height * scale);
    this.colors = new Int32Array(this.width * this.height).fill(paper);
  }

  tile(x: number, y: number, side: number, color: Color): void {
    this.#fill(x, y, side / 2, side / 2, color, (across, down) => outsideSquare(across, down, side));
  }

  frame(x: number, y: number, side: number, thickness: number, color: Color): void {
    const reach = (side + thickness) / 2;
    this.#fill(
      x,
      y,
      reach,
      reach,
      color,
      (across, down) => Math.abs(outsideSquare(across, down, side)) - thickness / 2,
    );
  }

  disc(x: number, y: number, radius: number, color: Color): void {
    this.#fill(x, y, radius, radius, color, (across, down) => length(across, down) - radius);
  }

  ring(x: number, y: number, radius: number, thickness: number, color: Color): void {
    const reach = radius + thickness / 2;
    this.#fill(x, y, reach, reach, color, (across, down) => Math.abs(length(across, down) - radius) - thickness / 2);
  }

  line(x1: number, y1: number, x2: number, y2: number, thickness: number, color: Color): void {
    const [halfX, halfY] = [(x2 - x1) / 2, (y2 - y1) / 2];
    const square = halfX * halfX + halfY * halfY || 1;
    this.#fill(
      x1 + halfX,
      y1 + halfY,
      Math.abs(halfX) + thickness,
      Math.abs(halfY) + thickness,
      color,
      (across, down) => {
        const along = Math.max(-1, Math.min(1, (across * halfX + down * halfY) / square));
        return length(across - along * halfX, down - along * halfY) - thickness / 2;
      },
    );
  }

  text(): void {}

  image({ width, height, data }: Pixels, box: Box): void {
    const { scale, view, colors } = this;
    const left = Math.round((box.x - view.x) * scale);
    const top = Math.round((box.y - view.y) * scale);
    const columns = Math.max(1, Math.round(box.width * scale));
    const rows = Math.max(1, Math.round(box.height * scale));
    const sourceColumn = Int32Array.from({ length: columns }, (_, column) => (column * width) / columns);
    for (let row = 0; row < rows; row++) {
      const sourceRow = Math.floor((row * height) / rows) * width;
      for (let column = 0, at = (top + row) * this.width + left; column < columns; column++, at++) {
        const source = 4 * (sourceRow + sourceColumn[column]);
        if (data[source + 3] === 0) continue;
        const color = (data[source] << 16) | (data[source + 1] << 8) | data[source + 2];
        colors[at] = data[source + 3] === 255 ? color : mix(colors[at], color, data[source + 3] / 255);
      }
    }
  }

  /** Fills a shape, given as how far outside it each point near its center lies. */
  #fill(
    x: number,
    y: number,
    reachX: number,
    reachY: number,
    color: Color,
    outside: (across: number, down: number) => number,
  ): void {
    const { scale, view, width, height, colors } = this;
    const centerX = (x - view.x) * scale;
    const centerY = (y - view.y) * scale;
    const left = Math.max(0, Math.floor(centerX - reachX * scale));
    const right = Math.min(width, Math.ceil(centerX + reachX * scale));
    const bottom = Math.min(height, Math.ceil(centerY + reachY * scale));
    for (let row = Math.max(0, Math.floor(centerY - reachY * scale)); row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const covered = 0.5 - scale * outside((column + 0.5 - centerX) / scale, (row + 0.5 - centerY) / scale);
        const at = row * width + column;
        if (covered >= 1) colors[at] = color;
        else if (covered > 0) colors[at] = mix(colors[at], color, Math.round(covered * SHADES) / SHADES);
      }
    }
  }
}
