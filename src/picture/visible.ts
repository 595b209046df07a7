import type { Grid } from "../board/board.ts";
import type { Layout } from "./layout.ts";
import type { Color } from "./palette.ts";
import type { Box, Pen } from "./pen.ts";

/** The whole cells of a grid that a pen can see, with one more all round for pieces on their way in. */
function visibleBox({ view }: Pen, { rows, columns }: Grid): Box {
  const x = Math.max(0, Math.floor(view.x) - 1);
  const y = Math.max(0, Math.floor(view.y) - 1);
  const width = Math.min(columns, Math.ceil(view.x + view.width) + 1) - x;
  const height = Math.min(rows, Math.ceil(view.y + view.height) + 1) - y;
  return { x, y, width, height };
}

/** Calls `visit` with each cell that can be seen, and its center. */
export function forEachVisible(pen: Pen, layout: Layout, visit: (cell: number, x: number, y: number) => void): void {
  const { board } = layout;
  if (board.kind === "graph") {
    for (let node = 0; node < board.ids.length; node++) visit(node, layout.x(node), layout.y(node));
    return;
  }
  const { x, y, width, height } = visibleBox(pen, board);
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) visit(row * board.columns + column, column + 0.5, row + 0.5);
  }
}

/** The color of a cell that leaves what is under it to be seen. */
export const CLEAR = -1;

/** Draws each cell that can be seen as one pixel. Where cells are smaller than that, a pixel is the mean of a block. */
export function drawAsPixels(pen: Pen, grid: Grid, colorOf: (cell: number) => Color, opacity = 1): void {
  const box = visibleBox(pen, grid);
  if (box.width <= 0 || box.height <= 0) return;
  const block = Math.ceil(1 / pen.scale);
  const width = Math.ceil(box.width / block);
  const height = Math.ceil(box.height / block);
  const data = new Uint8ClampedArray(4 * width * height);
  for (let top = 0, at = 0; top < box.height; top += block) {
    const rows = Math.min(block, box.height - top);
    for (let left = 0; left < box.width; left += block, at += 4) {
      const columns = Math.min(block, box.width - left);
      const corner = (box.y + top) * grid.columns + box.x + left;
      let red = 0;
      let green = 0;
      let blue = 0;
      let colored = 0;
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) {
          const color = colorOf(corner + row * grid.columns + column);
          if (color === CLEAR) continue;
          red += color >> 16;
          green += (color >> 8) & 255;
          blue += color & 255;
          colored++;
        }
      }
      if (colored === 0) continue;
      data[at] = red / colored;
      data[at + 1] = green / colored;
      data[at + 2] = blue / colored;
      data[at + 3] = (255 * opacity * colored) / (rows * columns);
    }
  }
  pen.image({ width, height, data }, box);
}
