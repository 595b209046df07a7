import { InputError } from "../input-error.ts";
import { inBatches } from "../tuning/batches.ts";
import type { Columns } from "./columns.ts";
import { MAX_PATH_COST } from "./limits.ts";
import type { Total } from "./types.ts";

/** The costs as whole numbers, which is all that the methods ever see. */
export interface WholeCosts {
  readonly costs: Float64Array;
  /** What the given costs were multiplied by. */
  readonly scale: number;
  /** Whether no cost was rounded. */
  readonly isLossless: boolean;
  /** Covers the rounding of the costs, and of potentials that are divided by the scale. */
  readonly tolerance: number;
  /** The largest size of a cost. */
  readonly maxCost: number;
  /** No path that repeats no node costs more than this, whichever way it crosses its arcs. */
  readonly maxPathCost: number;
}

/** A usual decimal cost must keep at least four digits. */
const MIN_STEPS_PER_COST = 1e4;
/** Smaller costs are taken for the rounding error of a 0. */
const NOISE = 1e-12;

export function toWholeCosts(columns: Columns): WholeCosts {
  const { costs, costRange, nodeCount, names } = columns;
  const maxCost = Math.max(costRange.greatest, -costRange.least);
  const roughBound = maxCost * nodeCount;
  if (costRange.isWhole && roughBound <= MAX_PATH_COST)
    return { costs, scale: 1, isLossless: true, tolerance: 0, maxCost, maxPathCost: roughBound };

  const maxPathCost = boundPathCost(columns);
  const tooLarge = (why: string) => {
    const arc = costs.findIndex((cost) => Math.abs(cost) === maxCost);
    return new InputError(`the cost of ${names.arc(arc)} is ${costs[arc]}, too large ${why}`);
  };
  if (maxPathCost > MAX_PATH_COST) {
    throw tooLarge(`to handle exactly: a path might cost ${maxPathCost}, and the limit is 2^50`);
  }
  if (costRange.isWhole) return { costs, scale: 1, isLossless: true, tolerance: 0, maxCost, maxPathCost };

  const scale = chooseScale(costs, Math.min(MAX_PATH_COST / maxPathCost, 2 ** 1000));
  const { scaled, isLossless, coarseCount } = scaleCosts(costs, scale);
  if (!isLossless && coarseCount > 0 && usualDecimal(costs) * scale < MIN_STEPS_PER_COST) {
    throw tooLarge("beside the decimal costs, which would lose their digits; to forbid an arc, leave it out");
  }
  return {
    costs: scaled,
    scale,
    isLossless,
    tolerance: (4 * maxPathCost) / MAX_PATH_COST,
    maxCost: Math.ceil(maxCost * scale),
    maxPathCost: Math.ceil(maxPathCost * scale) + nodeCount,
  };
}

interface Scaled {
  readonly scaled: Float64Array;
  isLossless: boolean;
  coarseCount: number;
}

/** `Math.round` takes a branch that is as hard to predict as a coin. */
const nearestWhole = (value: number) => Math.floor(value + 0.5);

/** Also counts the costs, but for 0, that keep too few digits. */
function scaleCosts(costs: Float64Array, scale: number): Scaled {
  const result = { scaled: new Float64Array(costs.length), isLossless: true, coarseCount: 0 };
  inBatches(0, costs.length, (from, to) => scaleStretch(result, costs, scale, from, to));
  return result;
}

function scaleStretch(result: Scaled, costs: Float64Array, scale: number, from: number, to: number): void {
  const { scaled } = result;
  let { isLossless, coarseCount } = result;
  for (let arc = from; arc < to; arc++) {
    const steps = costs[arc] * scale;
    const whole = nearestWhole(steps);
    scaled[arc] = whole;
    isLossless &&= whole / scale === costs[arc];
    coarseCount += +(Math.abs(steps) < MIN_STEPS_PER_COST) & +(steps !== 0);
  }
  result.isLossless = isLossless;
  result.coarseCount = coarseCount;
}

/** The geometric mean of the sizes of the costs that are not whole, or NaN if there are none to speak of. */
function usualDecimal(costs: Float64Array): number {
  let logSum = 0;
  let count = 0;
  for (let arc = 0; arc < costs.length; arc++) {
    if (Number.isInteger(costs[arc]) || Math.abs(costs[arc]) < NOISE) continue;
    logSum += Math.log(Math.abs(costs[arc]));
    count++;
  }
  return Math.exp(logSum / count);
}

/** A path uses each arc once at most, and enters each node once at most. */
function boundPathCost({ nodeCount, tails, heads, costs }: Columns): number {
  const dearest = new Float64Array(nodeCount);
  let overArcs = 0;
  for (let arc = 0; arc < costs.length; arc++) {
    const size = Math.abs(costs[arc]);
    overArcs += size;
    if (size > dearest[tails[arc]]) dearest[tails[arc]] = size;
    if (size > dearest[heads[arc]]) dearest[heads[arc]] = size;
  }
  const overNodes = dearest.reduce((sum, size) => sum + size, 0);
  return Math.min(overArcs, overNodes);
}

/** The least power of ten that makes every cost whole, so that 0.1 + 0.2 ties with 0.3; else the finest that fits. */
function chooseScale(costs: Float64Array, maxScale: number): number {
  let scale = 1;
  for (let arc = 0; arc < costs.length; arc++) {
    while (nearestWhole(costs[arc] * scale) / scale !== costs[arc]) {
      scale *= 10;
      if (scale > maxScale) return 2 ** Math.floor(Math.log2(maxScale));
    }
  }
  return scale;
}

/** The exact sum of `flow * cost` for whole costs. */
function exactCost(flows: Float64Array, costs: Float64Array): Total {
  let small = 0;
  let large = 0n;
  for (let arc = 0; arc < flows.length; arc++) {
    if (flows[arc] === 0) continue;
    const term = flows[arc] * costs[arc];
    if (Math.abs(term) + Math.abs(small) <= Number.MAX_SAFE_INTEGER) small += term;
    else large += BigInt(flows[arc]) * BigInt(costs[arc]);
  }
  return large === 0n ? small : toTotal(large + BigInt(small));
}

export function toTotal(value: bigint): Total {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

/** The cost of a flow: exact for whole costs, and rounded once for decimals with few digits. */
export function flowCost(flows: Float64Array, { costs, costRange }: Columns, whole: WholeCosts): Total {
  if (costRange.isWhole) return exactCost(flows, costs);
  if (whole.isLossless) return Number(exactCost(flows, whole.costs)) / whole.scale;
  let sum = 0;
  for (let arc = 0; arc < flows.length; arc++) sum += flows[arc] * costs[arc];
  return sum;
}
