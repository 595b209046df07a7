import { type Board, UNLIMITED } from "./board/board.ts";
import { type BoardInput, toBoard } from "./board/input.ts";
import type { Optimum } from "./board/outcome.ts";
import { describe } from "./board/values.ts";
import { Clock } from "./clock.ts";
import { InputError } from "./input-error.ts";
import { boundOf } from "./proof/bound.ts";
import { type InfeasibleResult, type OptimalResult, type Result, type StoppedResult, toResult } from "./result.ts";
import { checkOptions, findOutcome, type SolveOptions } from "./solve.ts";

export interface TradeoffOptions extends SolveOptions {
  /** The most rows that the table may have, 2 or more. The default is 20. */
  readonly samples?: number;
}

export interface TradeoffRow {
  readonly limit: number;
  readonly swaps: number;
  readonly cost: number;
}

export interface TradeoffTable {
  readonly status: "optimal";
  /** The smallest uniform limit under which the board can be solved. */
  readonly smallestLimit: number;
  /** The smallest uniform limit that costs no more than having none. */
  readonly ampleLimit: number;
  /** From `smallestLimit` to `ampleLimit`, both included. */
  readonly table: readonly TradeoffRow[];
  /** Whether the table skips some limits. */
  readonly sampled: boolean;
}

/** Infeasible when no limit would do. */
export type Tradeoff = TradeoffTable | InfeasibleResult | StoppedResult;

/** One time limit and one progress figure for many solves. */
class SeriesClock extends Clock {
  solves = 0;
  expected = Infinity;

  override tick(fraction: number): boolean {
    return super.tick((this.solves + fraction) / Math.max(this.expected, this.solves + 2));
  }
}

/** One board solved under many uniform limits, each solve starting from the optimum of the nearest before it. */
class Series {
  readonly clock: SeriesClock;
  readonly #board: Board;
  readonly #method: SolveOptions["method"];
  readonly #rows = new Map<number, TradeoffRow>();
  /** An optimum takes a few numbers a cell, so only the last few are kept. */
  #recent: { limit: number; optimum: Optimum }[] = [];

  constructor(board: Board, options: SolveOptions) {
    this.clock = new SeriesClock(options);
    this.#board = board;
    this.#method = options.method;
  }

  #boardAt(limit: number): Board {
    const limits = new Int32Array(this.#board.limits);
    for (let cell = 0; cell < limits.length; cell++) if (limits[cell] > 0) limits[cell] = limit;
    return { ...this.#board, limits };
  }

  solveAt(limit: number): Result {
    const board = this.#boardAt(limit);
    const [nearest] = this.#recent.toSorted((a, b) => Math.abs(a.limit - limit) - Math.abs(b.limit - limit));
    const result = toResult(board, findOutcome(board, this.#method, this.clock, nearest?.optimum));
    this.clock.solves++;
    if (result.status === "optimal") {
      this.#rows.set(limit, { limit, swaps: result.swaps, cost: result.cost });
      this.#recent = [
        { limit, optimum: { traffic: result.traffic, prices: result.prices } },
        ...this.#recent.slice(0, 3),
      ];
    }
    return result;
  }

  /** The row of a limit under which there is a plan, or undefined when time is up. */
  rowAt(limit: number): TradeoffRow | undefined {
    if (!this.#rows.has(limit)) this.solveAt(limit);
    return this.#rows.get(limit);
  }

  /**
   * The smallest limit from `low` to `high` with a plan of at most this cost, given that `high` has one; undefined when
   * time is up. A plan lowers `high` to its own wear, and a proof raises `low` past every limit that it rules out. That
   * is often the answer, so every other probe goes to `low`.
   */
  smallestLimit(low: number, high: number, cost: number): number | undefined {
    for (let tryLow = true; low < high;) {
      const limit: number = tryLow ? low : (low + high) >>> 1;
      const result = this.solveAt(limit);
      if (result.status === "stopped") return undefined;
      const isEnough: boolean = result.status === "optimal" && result.cost <= cost;
      if (result.status === "optimal" && isEnough) high = mostWear(result);
      else low = this.#firstNotRuledOut(result, limit + 1, high, cost);
      tryLow = !tryLow && !isEnough;
    }
    return high;
  }

  #firstNotRuledOut({ status, prices }: OptimalResult | InfeasibleResult, low: number, high: number, cost: number) {
    const [costScale, most] = status === "optimal" ? ([1, cost] as const) : ([0, 0] as const);
    while (low < high) {
      const middle = (low + high) >>> 1;
      const proved = boundOf(this.#boardAt(middle), prices, costScale);
      if ("bound" in proved && proved.bound > most) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

const mostWear = (result: OptimalResult) => result.wear().reduce((most, wear) => Math.max(most, wear), 0);

/** Up to `count` limits from `first` to `last`, closer together at the low end, where the cost falls fastest. */
function sampleLimits(first: number, last: number, count: number): number[] {
  const steps = Math.min(count - 1, last - first);
  const skipped = last - first - steps;
  return Array.from(
    { length: steps + 1 },
    (_, step) => first + step + Math.round(skipped * (step / (steps || 1)) ** 2),
  );
}

/** How the cost falls as one limit for all cells rises. The board's own limits say only which cells are blocked. */
export function tradeoff(input: Board | BoardInput, options: TradeoffOptions = {}): Tradeoff {
  checkOptions(options, "samples");
  const { samples = 20 } = options;
  if (!(samples >= 2) || Math.floor(samples) !== samples) {
    throw new InputError(`samples is ${describe(samples)}, but must be a whole number, 2 or more`);
  }
  const series = new Series(toBoard(input), options);
  const stopped = { status: "stopped" } as const;
  const unlimited = series.solveAt(UNLIMITED);
  if (unlimited.status !== "optimal") return unlimited;
  const wear = mostWear(unlimited);
  series.clock.expected = 2 * Math.log2(wear + 1) + Math.min(samples, wear / 2);

  const smallestLimit = series.smallestLimit(1, wear, Infinity);
  if (smallestLimit === undefined) return stopped;
  const ampleLimit = series.smallestLimit(smallestLimit, wear, unlimited.cost);
  if (ampleLimit === undefined) return stopped;
  const table: TradeoffRow[] = [];
  for (const limit of sampleLimits(smallestLimit, ampleLimit, samples).reverse()) {
    const row = series.rowAt(limit);
    if (!row) return stopped;
    table.push(row);
  }
  table.reverse();
  return { status: "optimal", smallestLimit, ampleLimit, table, sampled: table.length <= ampleLimit - smallestLimit };
}
