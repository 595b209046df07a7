import type { Board, Grid } from "../../board/board.ts";
import { describe } from "../../board/values.ts";
import { InputError } from "../../input-error.ts";
import { type RoundOptions, routesOf } from "../../plan/rounds.ts";
import type { InfeasibleResult, OptimalResult } from "../../result.ts";
import type { ByteChunks } from "./byte-buffer.ts";
import { planCsv, planLines, planMapf, routeLines } from "./plan-text.ts";
import { infeasibleJson, optimalJson } from "./solution-json.ts";

const FORMATS = ["lines", "json", "csv", "mapf", "routes"] as const;
export type PlanFormat = (typeof FORMATS)[number];

export interface WritePlanOptions extends RoundOptions {
  /** Called as each round is made, with its number of swaps. */
  readonly onRound?: (swaps: number) => void;
}

/** Routes are held in memory, at about a hundred bytes a swap. */
export const MAX_ROUTE_SWAPS = 10 ** 7;

/** Refuses a format that cannot hold a plan on this board. */
export function checkPlanFormat(board: Board, format: PlanFormat): void {
  if (!FORMATS.includes(format)) {
    throw new InputError(`the format is ${describe(format)}, but must be one of ${FORMATS.join(", ")}`);
  }
  if (format === "mapf" && board.kind === "graph") throw new InputError("mapf-visualizer plays only grids, not graphs");
}

function* watchedRounds(result: OptimalResult, { follow, onRound }: WritePlanOptions): Generator<Int32Array, void> {
  for (const round of result.flatRounds({ follow })) {
    onRound?.(round.length / 2);
    yield round;
  }
}

/**
 * A result as UTF-8 text, in chunks that are made as they are asked for, so that a long plan never sits in memory.
 * Where there is no plan, the text is `-1` in every format but JSON.
 */
export function writePlan(
  result: OptimalResult | InfeasibleResult,
  format: PlanFormat,
  options: WritePlanOptions = {},
): Iterable<Uint8Array<ArrayBuffer>> {
  const { board } = result;
  if (board === undefined) throw new InputError("a stopped result has no plan to write");
  checkPlanFormat(board, format);
  if (result.status === "infeasible") {
    return format === "json" ? infeasibleJson(result) : [new TextEncoder().encode("-1\n")];
  }
  if (format === "routes" && result.swaps > MAX_ROUTE_SWAPS) {
    throw new InputError(`the plan has ${result.swaps} swaps, but routes are written for at most ${MAX_ROUTE_SWAPS}`);
  }
  const rounds = watchedRounds(result, options);
  const writers: Record<PlanFormat, () => ByteChunks> = {
    lines: () => planLines(result, rounds),
    json: () => optimalJson(result, rounds, options.follow),
    csv: () => planCsv(result, rounds),
    mapf: () => planMapf(board as Grid, rounds),
    routes: () => routeLines(routesOf(board, rounds)),
  };
  return writers[format]();
}
