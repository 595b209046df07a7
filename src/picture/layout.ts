import type { Board } from "../board/board.ts";
import { InputError } from "../input-error.ts";
import { placeNodes } from "./place-nodes.ts";

/** The most nodes that a graph may have to be drawn. */
export const MAX_DRAWN_NODES = 400;

/** Where the center of each cell lies. A cell is one unit wide. */
export interface Layout {
  readonly board: Board;
  readonly width: number;
  readonly height: number;
  x(cell: number): number;
  y(cell: number): number;
}

export function checkDrawable(board: Board): void {
  if (board.kind === "grid" || board.ids.length <= MAX_DRAWN_NODES) return;
  throw new InputError(
    `this graph has ${board.ids.length} nodes, but only graphs of up to ${MAX_DRAWN_NODES} have a picture`,
  );
}

/** The length of an edge, which leaves room for a name and an arrow between two nodes. */
const EDGE_LENGTH = 2.2;
const GRAPH_MARGIN = 1;

export function layoutOf(board: Board): Layout {
  if (board.kind === "grid") {
    const { rows, columns } = board;
    return {
      board,
      width: columns,
      height: rows,
      x: (cell) => (cell % columns) + 0.5,
      y: (cell) => Math.floor(cell / columns) + 0.5,
    };
  }
  checkDrawable(board);
  const [xs, ys] = placeNodes(board).map((axis) => {
    const least = Math.min(...axis);
    return axis.map((at) => (at - least) * EDGE_LENGTH + GRAPH_MARGIN);
  });
  return {
    board,
    width: Math.max(0, ...xs) + GRAPH_MARGIN,
    height: Math.max(0, ...ys) + GRAPH_MARGIN,
    x: (cell) => xs[cell],
    y: (cell) => ys[cell],
  };
}

/** The cell at a point, or -1. */
export function cellNear({ board, width, height, ...center }: Layout, x: number, y: number): number {
  if (board.kind === "graph") {
    return board.ids.findIndex((_, node) => Math.max(Math.abs(center.x(node) - x), Math.abs(center.y(node) - y)) < 0.5);
  }
  return x >= 0 && x < width && y >= 0 && y < height ? Math.floor(y) * width + Math.floor(x) : -1;
}
