import { InputError } from "../input-error.ts";
import { FREE, type Grid, UNLIMITED } from "./board.ts";
import { type RowTarget, readRow, rowLength } from "./row-text.ts";
import {
  badCell,
  badValue,
  cellValue,
  checkKeys,
  checkSize,
  counted,
  describe,
  emptyLayer,
  INVALID,
  isList,
  type Layer,
  type LayerCells,
  rowName,
} from "./values.ts";

/** A cell's start, goal or limit: a number, a boolean, `"?"` for a free goal, `null` for no limit. */
export type CellInput = number | boolean | string | null;

/**
 * One value a cell: rows (each a string or a list), one string with a row a line, or a flat list in reading order.
 * A flat list needs the board's `rows` and `columns`, and marks a free goal with `FREE`.
 */
export type LayerInput = string | readonly (string | ArrayLike<CellInput>)[] | ArrayLike<CellInput>;

export interface GridInput {
  readonly version?: 1;
  readonly start: LayerInput;
  readonly goal: LayerInput;
  /** One limit for all cells, or one a cell. Absent, `null` and `Infinity` are no limit. */
  readonly limits?: number | null | LayerInput;
  /** 8 (the default) lets cells that share a corner swap; 4 needs a shared edge. */
  readonly neighbors?: 4 | 8;
  /** When false, a diagonal swap needs both cells beside it unblocked. The default is true. */
  readonly cutCorners?: boolean;
  readonly rows?: number;
  readonly columns?: number;
}

const KEYS = ["start", "goal", "limits", "neighbors", "cutCorners", "rows", "columns", "version"];

interface Size {
  readonly rows: number;
  readonly columns: number;
}

function listOf(layer: Layer, value: unknown): ArrayLike<unknown> {
  if (typeof value === "string") return value.split("\n").filter((line) => line.trim() !== "");
  if (isList(value)) return value;
  throw new InputError(`"${layer}" is ${describe(value)}, but must be a list of rows`);
}

const isRow = (value: unknown): value is string | ArrayLike<unknown> => typeof value === "string" || isList(value);

function sizeOf(input: Record<string, unknown>, start: ArrayLike<unknown>): Size {
  if (start.length === 0) throw new InputError('"start" has no rows');
  const first = start[0];
  if (!isRow(first) && (input.rows === undefined || input.columns === undefined)) {
    throw new InputError('"start" is a flat list, so the board needs "rows" and "columns"');
  }
  const side = (key: string, measured: () => number) => {
    const value = input[key] ?? measured();
    if (Number.isInteger(value)) return value as number;
    throw new InputError(`"${key}" is ${describe(value)}, but must be a whole number`);
  };
  const rows = side("rows", () => start.length);
  const columns = side("columns", () =>
    typeof first === "string" ? rowLength(first.trim()) : (first as ArrayLike<unknown>).length,
  );
  checkSize(rows, columns);
  return { rows, columns };
}

function readFlat({ layer, cells, columns }: RowTarget, list: ArrayLike<unknown>): void {
  for (let cell = 0; cell < list.length; cell++) {
    const value = layer === "goal" && list[cell] === FREE ? FREE : cellValue(layer, list[cell]);
    if (value === INVALID) throw badCell(layer, Math.floor(cell / columns), cell % columns, list[cell]);
    cells[cell] = value;
  }
}

/** Reads a row that is a list, and returns its length, like `readRow`. */
function readList({ layer, cells, columns }: RowTarget, row: number, list: ArrayLike<unknown>): number {
  if (list.length !== columns) return list.length;
  for (let column = 0; column < columns; column++) {
    const value = cellValue(layer, list[column]);
    if (value === INVALID) throw badCell(layer, row, column, list[column]);
    cells[row * columns + column] = value;
  }
  return columns;
}

function readLayer(layer: Layer, list: ArrayLike<unknown>, { rows, columns }: Size): LayerCells {
  // A flat goal may begin with "?", which also looks like a row.
  const isFlat = list[0] === "?" ? list.length !== rows : !isRow(list[0]);
  if (list.length !== (isFlat ? rows * columns : rows)) {
    const found = counted(list.length, isFlat ? "cell" : "row");
    throw new InputError(`"${layer}" has ${found}, but the board is ${rows} x ${columns}`);
  }
  const target = { layer, columns, cells: emptyLayer(layer, rows * columns) };
  if (isFlat) {
    readFlat(target, list);
    return target.cells;
  }
  for (let row = 0; row < rows; row++) {
    const given = list[row];
    if (!isRow(given)) {
      throw new InputError(`${rowName(layer, row)} is ${describe(given)}, but must be a string or a list`);
    }
    const length = typeof given === "string" ? readRow(target, row, given.trim()) : readList(target, row, given);
    if (length !== columns) {
      throw new InputError(
        `${rowName(layer, row)} has ${counted(length, "cell")}, but the board is ${rows} x ${columns}`,
      );
    }
  }
  return target.cells;
}

function readLimits(limits: unknown, size: Size): Int32Array {
  const isUniform = limits === undefined || limits === "inf" || (typeof limits !== "string" && !isList(limits));
  if (!isUniform) return readLayer("limits", listOf("limits", limits), size) as Int32Array;
  const limit = limits === undefined ? UNLIMITED : cellValue("limits", limits);
  if (limit === INVALID) throw badValue("limits", '"limits"', limits);
  return new Int32Array(size.rows * size.columns).fill(limit);
}

/** Checks the two rules that say which cells of a grid may swap. */
export function checkMoves(neighbors: unknown, cutCorners: unknown): Pick<Grid, "neighbors" | "cutCorners"> {
  if (neighbors !== 4 && neighbors !== 8) {
    throw new InputError(`"neighbors" is ${describe(neighbors)}, but must be 4 or 8`);
  }
  if (typeof cutCorners !== "boolean") {
    throw new InputError(`"cutCorners" is ${describe(cutCorners)}, but must be true or false`);
  }
  return { neighbors, cutCorners };
}

export function toGrid(input: Record<string, unknown>): Grid {
  checkKeys(input, KEYS, "the board");
  const { neighbors = 8, cutCorners = true } = input;
  const start = listOf("start", input.start);
  const size = sizeOf(input, start);
  return {
    kind: "grid",
    ...size,
    ...checkMoves(neighbors, cutCorners),
    start: readLayer("start", start, size) as Uint8Array,
    goal: readLayer("goal", listOf("goal", input.goal), size) as Uint8Array,
    limits: readLimits(input.limits, size),
  };
}
