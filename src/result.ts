import { type Board, type Cell, cellAt } from "./board/board.ts";
import type { Outcome, Prices, Traffic } from "./board/outcome.ts";
import { InputError } from "./input-error.ts";
import { roundsLowerBound } from "./plan/fewest-rounds.ts";
import { flatRounds, namedRounds, type Round, type RoundOptions, type Route, routesOf } from "./plan/rounds.ts";
import { countSwaps, totalCost, wearOf } from "./plan/traffic.ts";
import { type Explanation, explain } from "./proof/explain.ts";

/** One number a cell, in the board's shape: rows for a grid, a flat list for a graph. */
export type Shaped = number[][] | number[];

export interface OptimalJson {
  version: 1;
  status: "optimal";
  swaps: number;
  cost: number;
  rounds: Round[];
  roundsLowerBound: number;
  prices: Shaped;
}

export interface InfeasibleJson {
  version: 1;
  status: "infeasible";
  reason: string;
  cause: Explanation["cause"];
  mustPass: number;
  canPass: number;
  region: Cell[];
  bottleneck: Cell[];
  prices: Shaped;
}

function shaped(board: Board, values: Prices): Shaped {
  if (board.kind === "graph") return Array.from(values);
  const { rows, columns } = board;
  return Array.from({ length: rows }, (_, row) => Array.from(values.subarray(row * columns, (row + 1) * columns)));
}

/** A cheapest plan, and the prices that prove it. */
export class OptimalResult<Name extends Cell = Cell> {
  readonly status = "optimal";
  readonly swaps: number;
  /** What is minimized: the number of swaps, or on a graph the sum of their edges' costs. */
  readonly cost: number;
  readonly board: Board;
  readonly traffic: Traffic;
  readonly prices: Prices;

  constructor(board: Board, traffic: Traffic, prices: Prices) {
    this.swaps = countSwaps(traffic);
    this.cost = board.kind === "grid" ? this.swaps : totalCost(board, traffic);
    if (this.cost > Number.MAX_SAFE_INTEGER) {
      throw new InputError("the plan's cost is over 2^53, too large to count exactly; scale the edges' costs down");
    }
    this.board = board;
    this.traffic = traffic;
    this.prices = prices;
  }

  /** The plan, made one round at a time. Each call starts afresh and gives the same rounds. */
  rounds(options?: RoundOptions): Generator<Round<Name>, void> {
    return namedRounds(this.board, this.flatRounds(options), this.swaps) as Generator<Round<Name>, void>;
  }

  /** The same rounds as cell indexes (from, to, from, to...), in one buffer that the next round overwrites. */
  flatRounds({ follow = false }: RoundOptions = {}): Generator<Int32Array, void> {
    return flatRounds(this.board, this.traffic, follow);
  }

  /** How many rounds the plan has. This makes them all. */
  countRounds(options?: RoundOptions): number {
    let count = 0;
    for (const _ of this.flatRounds(options)) count++;
    return count;
  }

  /** No order of this plan's swaps takes fewer rounds. */
  roundsLowerBound({ follow = false }: RoundOptions = {}): number {
    return roundsLowerBound(this.board.start, this.traffic, follow);
  }

  /** Each piece's own route, in the order of their starting cells. This holds the whole plan in memory. */
  routes(options?: RoundOptions): Route<Name>[] {
    return routesOf(this.board, this.flatRounds(options)) as Route<Name>[];
  }

  /** How many swaps each cell takes part in. */
  wear(): Int32Array {
    return wearOf(this.traffic);
  }

  /** The solution in its stored form. This holds the whole plan in memory. */
  toJSON(options?: RoundOptions): OptimalJson {
    const { status, swaps, cost, board, prices } = this;
    const rounds = [...this.rounds(options)];
    const roundsLowerBound = this.roundsLowerBound(options);
    return { version: 1, status, swaps, cost, rounds, roundsLowerBound, prices: shaped(board, prices) };
  }
}

/** The prices that prove that there is no plan. They are put into words and regions when first asked. */
export class InfeasibleResult implements Explanation {
  readonly status = "infeasible";
  readonly board: Board;
  readonly prices: Prices;
  #known: Explanation | undefined;

  constructor(board: Board, prices: Prices) {
    this.board = board;
    this.prices = prices;
  }

  get #explanation(): Explanation {
    this.#known ??= explain(this.board, this.prices);
    return this.#known;
  }

  get reason(): string {
    return this.#explanation.reason;
  }

  get cause(): Explanation["cause"] {
    return this.#explanation.cause;
  }

  get region(): Int32Array {
    return this.#explanation.region;
  }

  get bottleneck(): Int32Array {
    return this.#explanation.bottleneck;
  }

  get mustPass(): number {
    return this.#explanation.mustPass;
  }

  get canPass(): number {
    return this.#explanation.canPass;
  }

  /** So that logging a result in Node shows its reason. */
  [Symbol.for("nodejs.util.inspect.custom")](): object {
    return { status: this.status, ...this.#explanation, prices: this.prices };
  }

  /** The solution in its stored form. */
  toJSON(): InfeasibleJson {
    const { status, reason, cause, mustPass, canPass, board } = this;
    const [region, bottleneck] = [this.region, this.bottleneck].map((cells) =>
      Array.from(cells, (cell) => cellAt(board, cell)),
    );
    return {
      version: 1,
      status,
      reason,
      cause,
      mustPass,
      canPass,
      region,
      bottleneck,
      prices: shaped(board, this.prices),
    };
  }
}

/** Time ran out before there was an answer. */
export interface StoppedResult {
  readonly status: "stopped";
}

export type Result<Name extends Cell = Cell> = OptimalResult<Name> | InfeasibleResult | StoppedResult;

/** Wraps what a solver found. It also gives its methods back to a result that was cloned, as from a worker. */
export function toResult(board: Board, outcome: Outcome): Result {
  if (outcome.status === "optimal") return new OptimalResult(board, outcome.traffic, outcome.prices);
  return outcome.status === "infeasible" ? new InfeasibleResult(board, outcome.prices) : { status: "stopped" };
}
