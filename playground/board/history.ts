import type { Board } from "swapflow";

export interface History {
  readonly past: readonly Board[];
  readonly board: Board;
  readonly future: readonly Board[];
}

const MOST_STEPS = 500;
/** Large boards keep fewer steps, so that the history holds no more cells than this. */
const MOST_CELLS = 2 ** 25;

export const historyOf = (board: Board): History => ({ past: [], board, future: [] });

export function commit(history: History, board: Board): History {
  if (board === history.board) return history;
  const steps = Math.min(MOST_STEPS, Math.ceil(MOST_CELLS / board.start.length));
  return { past: [...history.past, history.board].slice(-steps), board, future: [] };
}

export function undo(history: History): History {
  const board = history.past.at(-1);
  return board ? { past: history.past.slice(0, -1), board, future: [history.board, ...history.future] } : history;
}

export function redo(history: History): History {
  const [board, ...future] = history.future;
  return board ? { past: [...history.past, history.board], board, future } : history;
}
