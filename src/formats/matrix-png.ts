import { FREE, UNLIMITED } from "../board/board.ts";
import { checkSize, emptyLayer, type Layer } from "../board/values.ts";
import { InputError } from "../input-error.ts";
import type { Matrix } from "./matrix-text.ts";
import { CLEAR, forEachPixel, openPng } from "./png-pixels.ts";

/**
 * Reads a picture, a pixel a cell. Dark is a piece, and in a goal transparent is free. In limits, black is a wall and
 * white or transparent has no limit.
 */
export function parsePng(file: Uint8Array, layer: Layer): Matrix {
  const png = openPng(file);
  const { height: rows, width: columns } = png;
  checkSize(rows, columns);
  const cells = emptyLayer(layer, rows * columns);
  const clear = { start: 0, goal: FREE, limits: UNLIMITED }[layer];
  let darkest = 1;
  let lightest = 0;
  forEachPixel(png, (cell, shade) => {
    if (shade === CLEAR) cells[cell] = clear;
    else if (layer !== "limits") cells[cell] = shade < 0.5 ? 1 : 0;
    else if (shade === 0 || shade === 1) cells[cell] = shade * UNLIMITED;
    else {
      const place = `row ${Math.floor(cell / columns) + 1}, column ${(cell % columns) + 1}`;
      throw new InputError(`the pixel at ${place} must be black (a wall) or white; give other limits as numbers`);
    }
    darkest = Math.min(darkest, shade);
    lightest = Math.max(lightest, shade);
  });
  // An array of 0 and 1 saved as gray levels looks all black, and would be read as a piece on every cell.
  if (darkest === 0 && lightest > 0 && lightest < 0.01) {
    throw new InputError("every pixel is black or almost black; draw the empty cells in white");
  }
  return { rows, columns, cells };
}
