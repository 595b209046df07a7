import type { Color } from "./palette.ts";

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Four bytes a pixel: red, green, blue and opacity. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

/** What a canvas, an SVG file and a GIF frame can each draw. Lengths are in cells. */
export interface Pen {
  /** Pixels to a cell, which decides how much detail is drawn. */
  readonly scale: number;
  /** The part of the board that can be seen. */
  readonly view: Box;
  /** A filled square around a center. */
  tile(x: number, y: number, side: number, color: Color): void;
  /** The outline of a square around a center. */
  frame(x: number, y: number, side: number, thickness: number, color: Color): void;
  disc(x: number, y: number, radius: number, color: Color): void;
  ring(x: number, y: number, radius: number, thickness: number, color: Color): void;
  line(x1: number, y1: number, x2: number, y2: number, thickness: number, color: Color): void;
  /** Text with a halo, so that it can be read on any ground. */
  text(x: number, y: number, text: string, style: TextStyle): void;
  /** An image, stretched over a box without smoothing. */
  image(pixels: Pixels, box: Box): void;
}

export interface TextStyle {
  readonly size: number;
  readonly anchor: "start" | "middle";
  readonly color: Color;
  readonly halo: Color;
}

/** The radius of a tile's corners, as a share of its side. */
export const CORNER = 0.14;

export const FONT = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif";
