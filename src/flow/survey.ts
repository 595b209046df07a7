interface Arcs {
  readonly tails: Int32Array;
  readonly heads: Int32Array;
  readonly costs: Float64Array;
  readonly capacities: Float64Array;
  readonly lowerBounds: Float64Array | undefined;
}

export interface CostRange {
  /** The least cost, or 0 if that is less. */
  readonly least: number;
  /** The greatest cost, or 0 if that is greater. */
  readonly greatest: number;
  readonly isWhole: boolean;
}

export type ArcField = "tail" | "head" | "cost" | "lower bound" | "capacity";

type Survey = { costRange: CostRange; hasLowerBounds: boolean } | { badField: ArcField; arc: number };

/** Finds the first bad value, or else sums up the arcs. It is one loop, because a first call pays for compiling each. */
export function surveyArcs(nodeCount: number, { tails, heads, costs, capacities, lowerBounds }: Arcs): Survey {
  let least = 0;
  let greatest = 0;
  let isWhole = true;
  let hasLowerBounds = false;
  for (let arc = 0; arc < tails.length; arc++) {
    if (tails[arc] >>> 0 >= nodeCount) return { badField: "tail", arc };
    if (heads[arc] >>> 0 >= nodeCount) return { badField: "head", arc };
    const cost = costs[arc];
    if (!Number.isFinite(cost)) return { badField: "cost", arc };
    if (cost < least) least = cost;
    if (cost > greatest) greatest = cost;
    if (Math.floor(cost) !== cost) isWhole = false;
    const bound = lowerBounds === undefined ? 0 : lowerBounds[arc];
    if (bound !== 0) {
      if (!Number.isSafeInteger(bound)) return { badField: "lower bound", arc };
      hasLowerBounds = true;
    }
    const capacity = capacities[arc];
    if (Math.floor(capacity) !== capacity || capacity < bound) return { badField: "capacity", arc };
  }
  return { costRange: { least, greatest, isWhole }, hasLowerBounds };
}
