import { InputError } from "../input-error.ts";
import { type Board, FREE } from "./board.ts";
import { checkMoves } from "./grid-input.ts";
import { type BoardInput, toBoard } from "./input.ts";
import { badValue, cellValue, checkKeys, describe, INVALID } from "./values.ts";

/** Changes to a board's rules. What is left out stays as the board has it. */
export interface Rules {
  /** Makes every empty goal cell free, so that spare pieces may end anywhere. */
  readonly surplus?: boolean;
  readonly neighbors?: 4 | 8;
  readonly cutCorners?: boolean;
  /** One limit for all cells, or `Infinity` for none. Blocked cells stay blocked. */
  readonly limit?: number;
}

const KEYS = ["surplus", "neighbors", "cutCorners", "limit"];

/** The same board under other rules. */
export function withRules(input: Board | BoardInput, rules: Rules): Board {
  checkKeys(rules, KEYS, "the set of rules");
  const { surplus = false, neighbors, cutCorners, limit } = rules;
  if (typeof surplus !== "boolean")
    throw new InputError(`"surplus" is ${describe(surplus)}, but must be true or false`);
  let board = toBoard(input);
  if (surplus) board = { ...board, goal: board.goal.map((goal) => goal || FREE) };
  if (limit !== undefined) {
    const uniform = cellValue("limits", limit);
    if (uniform === INVALID) throw badValue("limits", '"limit"', limit);
    board = { ...board, limits: board.limits.map((old) => old && uniform) };
  }
  if (neighbors === undefined && cutCorners === undefined) return board;
  if (board.kind === "graph") throw new InputError("neighbors and corners are rules for grids, but this is a graph");
  return { ...board, ...checkMoves(neighbors ?? board.neighbors, cutCorners ?? board.cutCorners) };
}
