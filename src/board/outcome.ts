/**
 * How many pieces step from each cell to each neighbor. The edges out of cell `v` are numbered `firstEdge[v]` to
 * `firstEdge[v + 1] - 1`, and every amount is positive. It has no cycle and, on a grid, no two diagonals that cross.
 */
export interface Traffic {
  readonly firstEdge: Int32Array;
  readonly to: Int32Array;
  readonly amount: Int32Array;
}

/** One whole number a cell, in the board's order. */
export type Prices = Int32Array | Float64Array;

/** The cheapest traffic, and the prices that prove it. */
export interface Optimum {
  readonly traffic: Traffic;
  readonly prices: Prices;
}

/**
 * What a solver finds. Prices that prove a board infeasible are 0 outside one region, and inside it all 1 (pieces
 * cannot get out) or all -1 (pieces cannot get in).
 */
export type Outcome =
  | ({ readonly status: "optimal" } & Optimum)
  | { readonly status: "infeasible"; readonly prices: Prices }
  | { readonly status: "stopped" };
