import type { Grid } from "../board/board.ts";
import { BOUNDLESS, type Level, rowStart, SPARE, WORDS } from "./layout.ts";
import type { Workspace } from "./workspace.ts";

/** The rows or columns from `first` to `last`, out of which `overflow` more pieces must go than can. */
interface Cut {
  readonly first: number;
  readonly last: number;
  readonly overflow: number;
}

/**
 * Makes the function that tries every row and column as a bottleneck, on a board that is just read and has no free
 * cells. If one has too little room for the pieces that must cross it, the function returns the prices that prove so.
 */
export function createStraightCut(space: Workspace): (grid: Grid, board: Level) => Int32Array | undefined {
  /** No search has begun, so the queue can hold a surplus and a room for each column, and then for each row. */
  function addRow(first: number, columns: number, rowSums: number): void {
    const { loads, queue: sums } = space;
    let surplus = 0;
    let room = 0;
    for (let at = 0, cell = first; at < 2 * columns; at += 2, cell += WORDS) {
      sums[at] += loads[cell];
      sums[at | 1] = Math.min(sums[at | 1] + loads[cell | SPARE], BOUNDLESS);
      surplus += loads[cell];
      room = Math.min(room + loads[cell | SPARE], BOUNDLESS);
    }
    sums[rowSums] = surplus;
    sums[rowSums | 1] = room;
  }

  function worstCut(lineSums: number, lines: number): Cut {
    const { queue: sums } = space;
    let worst = { first: 0, last: -1, overflow: 0 };
    for (let line = 0, before = 0; line < lines; line++) {
      const room = sums[lineSums + 2 * line + 1];
      const through = before + sums[lineSums + 2 * line];
      if (through - room > worst.overflow) worst = { first: 0, last: line, overflow: through - room };
      if (-before - room > worst.overflow) worst = { first: line, last: lines - 1, overflow: -before - room };
      before = through;
    }
    return worst;
  }

  return ({ rows, columns, limits }, board) => {
    space.queue.fill(0, 0, 2 * columns);
    for (let row = 0; row < rows; row++) addRow(rowStart(board, row), columns, 2 * (columns + row));
    const byColumns = worstCut(0, columns);
    const byRows = worstCut(2 * columns, rows);
    if (byColumns.overflow === 0 && byRows.overflow === 0) return undefined;
    const prices = new Int32Array(rows * columns);
    if (byRows.overflow >= byColumns.overflow) {
      prices.fill(1, byRows.first * columns, (byRows.last + 1) * columns);
    } else {
      for (let at = 0; at < prices.length; at += columns) prices.fill(1, at + byColumns.first, at + byColumns.last + 1);
    }
    for (let at = limits.indexOf(0); at >= 0; at = limits.indexOf(0, at + 1)) prices[at] = 0;
    return prices;
  };
}
