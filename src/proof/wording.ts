import { type Board, type Cell, cellAt } from "../board/board.ts";
import { quote } from "../input-error.ts";

/** `cell [2, 3]` or `node "a"`, also for a cell that is not on the board. */
export function spellCell(cell: Cell): string {
  if (typeof cell === "object") return `cell [${cell[0]}, ${cell[1]}]`;
  return `node ${typeof cell === "string" ? quote(cell) : cell}`;
}

export const nameCell = (board: Board, index: number): string => spellCell(cellAt(board, index));

const LONGEST_LIST = 4;

/** Names the first few of some cells, and counts the rest. */
export function nameCells(board: Board, cells: Int32Array): string {
  const names = Array.from(cells.subarray(0, LONGEST_LIST), (cell) => nameCell(board, cell));
  if (cells.length > LONGEST_LIST) names.push(`${cells.length - LONGEST_LIST} more`);
  const last = names.pop();
  return names.length > 0 ? `${names.join(", ")} and ${last}` : `${last}`;
}
