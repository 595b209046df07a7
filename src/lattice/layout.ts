/*
 * How the solver stores a board.
 *
 * A cell is two nodes, one a side: pieces enter by one and leave by the other, and the cell's room limits what passes
 * between them. A cell is named by the index of its first word in `state`, and a node by `cell | side`, so a neighbor is
 * a fixed distance away. `loads` and `edges` are indexed alike; `masks` and the tags have one place a cell, `cell >> 2`.
 *
 *     word       0       1       2      3
 *     state    height  height  hops   hops      all that a search needs, kept apart so that it stays in the cache
 *     loads    excess  excess  spare  places
 *     side       0       1       0      1
 *
 * Side 0's height is the cell's price, and side 1's is minus the price at which pieces leave. So their sum is the toll,
 * a step costs nothing when `exit height = ~entry height`, and both rules still hold with the sides exchanged. That
 * lets the same code run time backward. A node's excess is the pieces that it has yet to send, or minus those that it
 * has yet to receive.
 */
export const WORDS = 4;

/** Added to a node in `state`: its steps from the nearest root, counted up from `rootHops`. */
export const HOPS = 2;
/** Added to a cell in `loads`: its room that is not in use. */
export const SPARE = 2;
/** The same: how many pieces may end on it that need not. */
export const FREE_PLACES = 3;

/** The masks' lowest byte has the open directions. From this bit on, a byte for each side has those with traffic. */
export const IN_USE = 8;
/** In the masks: from this bit on, one for each side says whether pieces may end there. */
export const FREE_SIDE = 24;
/** In the masks: set while the cell is in the list of unsettled ones. */
export const LISTED = 1 << 26;
/** In the masks: set while the cell has spare room. */
export const SPARE_BIT = 27;
export const HAS_SPARE = 1 << SPARE_BIT;
/** In the masks, while pieces go one by one: set while the cell lacks a piece. */
export const IS_GAP = 1 << 28;
/** The same: set once a search has gone on from the cell, until a piece enters it or its price rises. */
export const TRIED = 1 << 29;

/** In a block's masks: a wall parts its right half from the rest. The next bit says the same of its lower half. */
export const LEANS_BIT = 30;

/** A mark is a price, above this many bits that say how the search came. No price reaches 2^26. */
export const CAME_BITS = 5;

/** Rooms this large never bind: they are above the number of pieces on any board. */
export const BOUNDLESS = 2 ** 28;

/** The board at full size or coarser, padded by one blocked cell all round. */
export interface Level {
  readonly rows: number;
  readonly columns: number;
  /** Its words in `state` are `begin` up to `end`. */
  readonly begin: number;
  readonly end: number;
  /** The words in a padded row. */
  readonly down: number;
}

/** The first cell of a row, inside the padding. */
export const rowStart = ({ begin, down }: Level, row: number) => begin + (row + 1) * down + WORDS;

/** The full size first, then each half as wide, until one has no side longer than `coarsestSide`. */
export function layOutLevels(fullRows: number, fullColumns: number, coarsestSide: number): Level[] {
  const levels: Level[] = [];
  for (let rows = fullRows, columns = fullColumns, begin = 0; ; rows = (rows + 1) >> 1, columns = (columns + 1) >> 1) {
    const down = (columns + 2) * WORDS;
    const end = begin + (rows + 2) * down;
    levels.push({ rows, columns, begin, end, down });
    if (Math.max(rows, columns) <= coarsestSide) return levels;
    begin = end;
  }
}

/** The block that stands for a quarter of this one. A half beyond a wall counts to the next block. */
export function blockOf(masks: Int32Array, block: number, down: number, isRight: number, isLower: number): number {
  const leans = masks[block >> 2] >> LEANS_BIT;
  return block + (leans & isRight) * WORDS + ((leans >> 1) & isLower) * down;
}

/** The node at which pieces end on the free cell whose place in the masks is `at`. */
export const freeNodeOf = (masks: Int32Array, at: number) => (at << 2) | ((masks[at] >> (FREE_SIDE + 1)) & 1);

/** Where the traffic between `cell` and its `neighbor` in `direction` is kept in `edges`. */
export const edgeIndex = (cell: number, neighbor: number, direction: number) =>
  (cell + ((neighbor - cell) & (0 - (direction & 1)))) | (direction >> 1);
