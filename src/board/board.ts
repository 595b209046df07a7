/** The goal of a cell that may end with or without a piece. */
export const FREE = 2;

/** The limit of a cell that has none. No plan comes near it, so larger limits are stored as this too. */
export const UNLIMITED = 2 ** 30 - 1;

/** The most cells that a board may have. */
export const MAX_CELLS = 2 ** 24;

/** What every board has: one entry a cell. A grid's cells are in reading order. */
interface Cells {
  /** 1 where a piece starts, else 0. */
  readonly start: Uint8Array;
  /** 1 where a piece must end, 0 where none may, or `FREE`. */
  readonly goal: Uint8Array;
  /** The most swaps that a cell may take part in: 0 (blocked) up to `UNLIMITED`. */
  readonly limits: Int32Array;
}

export interface Grid extends Cells {
  readonly kind: "grid";
  readonly rows: number;
  readonly columns: number;
  readonly neighbors: 4 | 8;
  /** When false, a diagonal swap needs both cells beside it unblocked. */
  readonly cutCorners: boolean;
}

export type NodeId = string | number;

/**
 * A board on any graph. The links of cell `v` are numbered `firstLink[v]` to `firstLink[v + 1] - 1`, in rising order
 * of neighbor. Each edge is a link from both its ends, with no repeats and no self loops.
 */
export interface Graph extends Cells {
  readonly kind: "graph";
  readonly ids: readonly NodeId[];
  readonly firstLink: Int32Array;
  readonly neighbor: Int32Array;
  /** The cost of a swap over each link, 1 or more. */
  readonly cost: Int32Array;
}

/** A checked problem. Nothing in the library changes one. */
export type Board = Grid | Graph;

/** A cell as users name it: `[row, column]` from 0 on a grid, an id on a graph. */
export type Cell = GridCell | NodeId;
export type GridCell = readonly [row: number, column: number];

/**
 * Makes a pair without a literal. V8 notes when the arrays of a literal outlive a collection, and from then on makes them in
 * its old space, which takes up to three times as long.
 */
export const pairOf = <Item>(...pair: [Item, Item]) => pair;

/** The users' name for the cell with this index. */
export function cellAt(board: Board, index: number): Cell {
  if (board.kind === "graph") return board.ids[index];
  const row = (index / board.columns) | 0;
  return pairOf(row, index - row * board.columns);
}
