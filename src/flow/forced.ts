/*
 * Many models join all their senders to one source, and all their receivers to one sink. If the whole supply just fills those
 * arcs, they only hide where it starts and ends. Every method is faster without them.
 */
import { arcsAt } from "./group.ts";
import { type Attempt, type Problem, type Solution, withSupplies } from "./problem.ts";

/** A node whose arcs must be full on its `way`, which is 1 for out and -1 for in, and so must be empty the other way. */
interface End {
  readonly node: number;
  readonly way: 1 | -1;
  /** Those that must be full. */
  readonly arcs: number[];
}

type Solve<Run> = (problem: Problem) => Run;

/** Solves a problem with the arcs of a forced source and sink filled in advance. */
export function solveWithoutForcedArcs<Run extends { attempt: Attempt }>(problem: Problem, solve: Solve<Run>): Run {
  return solveWithoutEnd(problem, 1, (rest) => solveWithoutEnd(rest, -1, solve));
}

function solveWithoutEnd<Run extends { attempt: Attempt }>(problem: Problem, way: End["way"], solve: Solve<Run>): Run {
  const end = findForcedEnd(problem, way);
  const run = solve(end ? cutOff(problem, end) : problem);
  if (end && typeof run.attempt === "object") rejoin(problem, end, run.attempt);
  return run;
}

function findForcedEnd({ tails, heads, capacities, supplies, totalSupply }: Problem, way: End["way"]): End | undefined {
  const node = totalSupply > 0 ? supplies.indexOf(way * totalSupply) : -1;
  if (node < 0) return undefined;
  const arcs: number[] = [];
  let room = 0;
  for (const arc of arcsAt(way > 0 ? tails : heads, node)) {
    if (tails[arc] === heads[arc]) continue;
    room += capacities[arc];
    if (room > totalSupply) return undefined;
    arcs.push(arc);
  }
  return room === totalSupply ? { node, way, arcs } : undefined;
}

/** The end's arcs become self loops, so that the others keep their numbers. */
function cutOff(problem: Problem, { arcs }: End): Problem {
  const { heads, capacities } = problem;
  const tails = problem.tails.slice();
  const supplies = problem.supplies.slice();
  for (const arc of arcs) {
    supplies[tails[arc]] -= capacities[arc];
    supplies[heads[arc]] += capacities[arc];
    tails[arc] = heads[arc];
  }
  return withSupplies({ ...problem, tails }, supplies);
}

/** Fills the end's arcs, and gives it the nearest potential that proves them right. */
function rejoin(
  { tails, heads, costs, capacities }: Problem,
  { node, way, arcs }: End,
  { flows, potentials }: Solution,
): void {
  const [near, far] = way > 0 ? [tails, heads] : [heads, tails];
  let height = -Infinity;
  for (const arc of arcs) {
    flows[arc] = capacities[arc];
    height = Math.max(height, way * potentials[far[arc]] + costs[arc]);
  }
  for (const arc of arcsAt(far, node)) {
    if (near[arc] !== node) height = Math.max(height, way * potentials[near[arc]] - costs[arc]);
  }
  potentials[node] = way * height;
}
