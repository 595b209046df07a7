import { InputError } from "../input-error.ts";
import type { Board, Graph, Grid } from "./board.ts";
import { type GraphInput, toGraph } from "./graph-input.ts";
import { type GridInput, toGrid } from "./grid-input.ts";
import { describe, isRecord } from "./values.ts";

export type { GraphInput, NodeInput } from "./graph-input.ts";
export type { CellInput, GridInput, LayerInput } from "./grid-input.ts";

/** A board as users write it, in code or in JSON. */
export type BoardInput = GridInput | GraphInput;

/** Goes by shape, not identity, so that a board still passes after a trip to a worker. */
function isBoard(input: object): input is Board {
  const board = input as Board;
  if (board.kind !== "grid" && board.kind !== "graph") return false;
  const cells = board.kind === "grid" ? board.rows * board.columns : board.ids?.length;
  const fits = (layer: Uint8Array | Int32Array, type: string) =>
    layer?.[Symbol.toStringTag] === type && layer.length === cells;
  const hasMoves = board.kind === "graph" || board.neighbors === 4 || board.neighbors === 8;
  return (
    hasMoves && fits(board.start, "Uint8Array") && fits(board.goal, "Uint8Array") && fits(board.limits, "Int32Array")
  );
}

/** Checks and copies a board as users write it. A `Board` passes through as it is. */
export function toBoard(input: Grid | GridInput): Grid;
export function toBoard(input: Graph | GraphInput): Graph;
export function toBoard(input: Board | BoardInput): Board;
export function toBoard(input: unknown): Board {
  if (!isRecord(input)) {
    const hint = typeof input === "string" ? " (parseBoard reads text)" : "";
    throw new InputError(
      `the board is ${describe(input)}, but must be an object with "start" and "goal", or "nodes" and "edges"${hint}`,
    );
  }
  if (isBoard(input)) return input;
  if (input.kind === "grid" && ArrayBuffer.isView(input.start)) {
    // A changed copy of a board, such as { ...board, limits: 3 }.
    const { kind: _kind, agents: _agents, ...grid } = input;
    return toGrid(grid);
  }
  if (input.version !== undefined && input.version !== 1) {
    throw new InputError(`the board's "version" is ${describe(input.version)}, but this release reads version 1`);
  }
  return "nodes" in input || "edges" in input ? toGraph(input) : toGrid(input);
}
