import { FREE } from "../board/board.ts";
import type { LayerCells } from "../board/values.ts";
import { textOf } from "./text.ts";

const ZERO = 48;

/** A layer's rows, as views. */
export function rowsOf(cells: LayerCells, columns: number): LayerCells[] {
  return Array.from({ length: cells.length / columns }, (_, row) => cells.subarray(row * columns, (row + 1) * columns));
}

/** A layer's rows with one digit a cell, or `freeMark` for a free goal. */
export function packedRows(cells: LayerCells, columns: number, freeMark = `${FREE}`): string[] {
  const free = freeMark.charCodeAt(0);
  const codes = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) codes[cell] = cells[cell] === FREE ? free : ZERO + cells[cell];
  const text = textOf(codes);
  return Array.from({ length: cells.length / columns }, (_, row) => text.slice(row * columns, (row + 1) * columns));
}
