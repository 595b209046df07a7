import { type Board, FREE, type Grid, UNLIMITED } from "swapflow";

export type Brush = "piece" | "goal" | "free" | "wall" | "limit";

/** What one stroke writes, and into which layer. */
export interface Ink {
  readonly layer: "start" | "goal" | "limits";
  readonly value: number;
}

/** The limit that most open cells have. New cells get it. */
function usualLimit({ limits }: Board): number {
  const counts = new Map<number, number>();
  for (const limit of limits) if (limit > 0) counts.set(limit, (counts.get(limit) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [UNLIMITED, 0])[0];
}

/** The ink of a stroke that begins at `cell`. A stroke that begins on the brush's own mark rubs it out. */
export function inkFor(board: Board, cell: number, brush: Brush, limit: number): Ink {
  switch (brush) {
    case "piece":
      return { layer: "start", value: 1 - board.start[cell] };
    case "goal":
      return { layer: "goal", value: board.goal[cell] === 1 ? 0 : 1 };
    case "free":
      return { layer: "goal", value: board.goal[cell] === FREE ? 0 : FREE };
    case "wall":
      return { layer: "limits", value: board.limits[cell] === 0 ? usualLimit(board) : 0 };
    case "limit":
      return { layer: "limits", value: limit };
  }
}

/** Returns the same board if nothing changes. */
export function paint(board: Board, cells: readonly number[], { layer, value }: Ink): Board {
  if (cells.every((cell) => board[layer][cell] === value)) return board;
  const values = board[layer].slice();
  for (const cell of cells) values[cell] = value;
  return { ...board, [layer]: values };
}

/** The cells on a straight line, so that a quick stroke leaves no gaps. */
export function cellsBetween(board: Board, from: number, to: number): number[] {
  if (board.kind === "graph") return [to];
  const { columns } = board;
  const down = Math.floor(to / columns) - Math.floor(from / columns);
  const across = (to % columns) - (from % columns);
  const steps = Math.max(Math.abs(down), Math.abs(across), 1);
  return Array.from(
    { length: steps + 1 },
    (_, step) => from + Math.round((down * step) / steps) * columns + Math.round((across * step) / steps),
  );
}

/** Crops or extends a grid at the bottom and the right. */
export function resize(grid: Grid, rows: number, columns: number): Grid {
  const carry = <Layer extends Uint8Array | Int32Array>(old: Layer, fresh: Layer) => {
    for (let row = 0; row < Math.min(rows, grid.rows); row++) {
      fresh.set(old.subarray(row * grid.columns, row * grid.columns + Math.min(columns, grid.columns)), row * columns);
    }
    return fresh;
  };
  const cells = rows * columns;
  return {
    ...grid,
    rows,
    columns,
    start: carry(grid.start, new Uint8Array(cells)),
    goal: carry(grid.goal, new Uint8Array(cells)),
    limits: carry(grid.limits, new Int32Array(cells).fill(usualLimit(grid))),
  };
}

export const cleared = (board: Board): Board => ({
  ...board,
  start: board.start.map(() => 0),
  goal: board.goal.map(() => 0),
  limits: board.limits.map(() => UNLIMITED),
});

/** Whether the goal leaves every cell free that it does not fill. */
export const allowsSurplus = ({ goal }: Board) => goal.includes(FREE) && !goal.includes(0);

export const withoutFreeCells = (board: Board): Board => ({ ...board, goal: board.goal.map((goal) => goal % FREE) });
