/* What the supplies ask of a network, by which the default method chooses. */
import type { Problem } from "./problem.ts";

/** A single end stands for as many as it has arcs, if those are this many times the usual. */
const WIDE_FAN = 4;
/** A load is light if under this share of the nodes send or receive, and widespread from the second on. */
const LIGHT_SHARE = 0.03;
const WIDESPREAD_SHARE = 0.25;
/** This many arcs that pay, for each node, load a network as supplies would. */
const PAYING_TO_LOAD = 0.5;
/** Fewer full arcs than this hardly slow a sweep. */
export const MANY_FULL = 14;

export type Load = ReturnType<typeof loadOf>;

/** `paying` and `needed` are the arcs that are likely to fill, as `arcsToFill` gives them. */
export function loadOf(problem: Problem, paying: number, needed: number) {
  const { nodeCount, totalSupply } = problem;
  const { senders, receivers } = countEnds(problem);
  const share = (senders + receivers) / nodeCount;
  const fewerEnds = Math.min(senders, receivers);
  const moreEnds = Math.max(senders, receivers);
  const isWidespread = share >= WIDESPREAD_SHARE;
  const areUnits = totalSupply <= 2 * moreEnds;
  return {
    needed,
    full: paying + needed,
    /** The share of the nodes that send or receive. */
    share,
    fewerEnds,
    isWidespread,
    areUnits,
    isLight: share < LIGHT_SHARE && paying < PAYING_TO_LOAD * nodeCount,
    /** No arc is likely to fill. */
    isFree: paying + needed < 1,
    fansOut: fewerEnds === 1 && isWidespread,
    /** A usual end has more to ship than a usual arc can carry. */
    overflows: !areUnits && needed >= Math.max(moreEnds, MANY_FULL),
  };
}

/** Single units fill their arcs without being split, which suits sweeps even on a small network. */
export function isMatching(problem: Problem): boolean {
  if (problem.hasNegativeCosts) return false;
  const { senders, receivers } = countEnds(problem);
  return senders + receivers >= WIDESPREAD_SHARE * problem.nodeCount && problem.totalSupply <= senders;
}

/** How many senders and receivers the loaded nodes stand for. */
function countEnds(problem: Problem) {
  const { supplies, totalSupply, tails, heads } = problem;
  let senders = 0;
  let receivers = 0;
  for (let node = 0; node < supplies.length; node++) {
    senders += +(supplies[node] > 0);
    receivers += +(supplies[node] < 0);
  }
  return {
    senders: senders === 1 ? countBehind(problem, tails, supplies.indexOf(totalSupply)) : senders,
    receivers: receivers === 1 ? countBehind(problem, heads, supplies.indexOf(0 - totalSupply)) : receivers,
  };
}

function countBehind({ nodeCount, totalSupply }: Problem, ends: Int32Array, node: number): number {
  let arcs = 0;
  for (let arc = 0; arc < ends.length; arc++) if (ends[arc] === node) arcs++;
  return arcs * nodeCount > WIDE_FAN * ends.length ? Math.min(arcs, totalSupply) : 1;
}
