import type { Problem } from "./problem.ts";

/** On a small network, another method would not repay its compiling. */
const LEAST_UNIT = 500_000;
/** Cost scaling seldom takes longer than this many units. */
const UNITS_LIKE_SCALING = 50;
/** The last few loads are always slow, and no reason to start afresh. */
const TAIL_SHARE = 0.03;

/**
 * Makes the function that tells, from the work so far, whether simplex has further to go than cost scaling would. Its unit is
 * the arcs times the square root of the nodes, of which a usual map takes a few.
 */
export function createStallTest({ nodeCount, tails, totalSupply }: Problem, supplyLeft: () => number) {
  const unit = Math.max(LEAST_UNIT, tails.length * Math.sqrt(nodeCount));
  /** The supply left after 1, 2, 4... units. */
  const seen: number[] = [];
  return (work: number): boolean => {
    if (work < unit * 2 ** seen.length) return false;
    const left = supplyLeft();
    seen.push(left);
    if (seen.length < 3 || left <= TAIL_SHARE * totalSupply) return false;
    // Where simplex is slow it is quadratic: four times the work delivers twice as much.
    const lately = Math.max(seen[seen.length - 3] - left, 0);
    return work * ((1 + left / (2 * lately)) ** 2 - 1) > UNITS_LIKE_SCALING * unit;
  };
}
