import type { Board, Graph, Grid } from "../../board/board.ts";
import { type ByteBuffer, pack, putInteger, putPacked } from "./byte-buffer.ts";

/** How a list of cells is spelled. On a grid, no part may be longer than three characters. */
export interface CellStyle {
  /** What comes before and after a cell at an even position in the list, and one at an odd position. */
  readonly even: readonly [before: string, after: string];
  readonly odd: readonly [before: string, after: string];
  /** What parts a grid cell's row from its column. */
  readonly inner: string;
  readonly columnFirst?: boolean;
  /** The name of each of a graph's nodes. */
  readonly labels: (graph: Graph) => readonly string[];
}

/**
 * Writes `cells` from the position `first` until they end or the buffer is full, and returns the next position.
 * A `lead` of 0 or more is written before each cell at an even position.
 */
export type CellWriter = (out: ByteBuffer, cells: Int32Array, first: number, lead?: number) => number;

function gridWriter({ columns }: Grid, { even, odd, inner, columnFirst }: CellStyle): CellWriter {
  const marks = Int32Array.of(...[...even, ...odd, inner].map(pack));
  return (out, cells, first, lead = -1) => {
    const { view, limit } = out;
    let at = out.length;
    let index = first;
    for (; index < cells.length && at < limit; index++) {
      const row = (cells[index] / columns) | 0;
      const column = cells[index] - row * columns;
      const side = 2 * (index & 1);
      if (lead >= 0 && side === 0) at = putInteger(view, at, lead);
      at = putPacked(view, at, marks[side]);
      at = putInteger(view, at, columnFirst ? column : row);
      at = putPacked(view, at, marks[4]);
      at = putInteger(view, at, columnFirst ? row : column);
      at = putPacked(view, at, marks[side + 1]);
    }
    out.length = at;
    return index;
  };
}

function graphWriter(graph: Graph, { even, odd, labels }: CellStyle): CellWriter {
  const names = labels(graph);
  return (out, cells, first, lead = -1) => {
    const sides = [[lead < 0 ? even[0] : `${lead}${even[0]}`, even[1]], odd];
    let text = "";
    let index = first;
    for (; index < cells.length && text.length < out.limit; index++) {
      text += sides[index & 1][0] + names[cells[index]] + sides[index & 1][1];
    }
    out.write(text);
    return index;
  };
}

export const cellWriter = (board: Board, style: CellStyle): CellWriter =>
  board.kind === "grid" ? gridWriter(board, style) : graphWriter(board, style);

/** Writes a whole list of cells, handing on each chunk that fills. The last cell is still in the buffer at the end. */
export function* writeCells(out: ByteBuffer, writer: CellWriter, cells: Int32Array, lead?: number) {
  for (let index = 0; index < cells.length; index = writer(out, cells, index, lead)) {
    if (out.isFull) yield out.take();
  }
}
