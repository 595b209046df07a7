/*
 * Many models join all their senders to one source, and all their receivers to one sink. If the whole supply just fills those
 * arcs, they only hide where it starts and ends. Every method is faster without them.
 */
import { type Attempt, type Problem, type Solution, withSupplies } from "./problem.ts";

/** A node whose arcs must be full on its `way`, which is 1 for out and -1 for in, and so must be empty the other way. */
interface End {
  readonly node: number;
  readonly way: 1 | -1;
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
  const [near, far] = way > 0 ? [tails, heads] : [heads, tails];
  let room = 0;
  for (let arc = near.indexOf(node); arc >= 0 && room <= totalSupply; arc = near.indexOf(node, arc + 1)) {
    if (far[arc] !== node) room += capacities[arc];
  }
  return room === totalSupply ? { node, way } : undefined;
}

/** The end's arcs become self loops, so that the others keep their numbers. */
function cutOff(problem: Problem, { node, way }: End): Problem {
  const { heads, capacities } = problem;
  const tails = problem.tails.slice();
  const supplies = problem.supplies.slice();
  const near = way > 0 ? problem.tails : heads;
  for (let arc = near.indexOf(node); arc >= 0; arc = near.indexOf(node, arc + 1)) {
    if (tails[arc] === heads[arc]) continue;
    supplies[tails[arc]] -= capacities[arc];
    supplies[heads[arc]] += capacities[arc];
    tails[arc] = heads[arc];
  }
  return withSupplies({ ...problem, tails }, supplies);
}

/** Fills the end's arcs, and gives it the nearest potential that proves them right. */
function rejoin(
  { tails, heads, costs, capacities }: Problem,
  { node, way }: End,
  { flows, potentials }: Solution,
): void {
  const [near, far] = way > 0 ? [tails, heads] : [heads, tails];
  let height = -Infinity;
  for (let arc = 0; arc < tails.length; arc++) {
    if ((near[arc] === node) === (far[arc] === node)) continue;
    const isForced = near[arc] === node;
    if (isForced) flows[arc] = capacities[arc];
    height = Math.max(
      height,
      isForced ? way * potentials[far[arc]] + costs[arc] : way * potentials[near[arc]] - costs[arc],
    );
  }
  potentials[node] = way * height;
}
