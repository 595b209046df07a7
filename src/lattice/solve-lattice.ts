import type { Grid } from "../board/board.ts";
import type { Outcome } from "../board/outcome.ts";
import type { Clock } from "../clock.ts";
import { trafficOfEdges } from "../plan/grid-traffic.ts";
import { boundOf } from "../proof/bound.ts";
import { coarsen } from "./coarsen.ts";
import { emptyLevel, LAYOUT, type Level } from "./level.ts";
import { settle } from "./settle.ts";
import { start } from "./start.ts";
import { terrainOf } from "./terrain.ts";

const { HOPS, WORDS } = LAYOUT;
const MIN = 8;
export function solveLattice(grid: Grid, clock: Clock): Outcome {
  const terrains = [terrainOf(grid)];
  for (let last = terrains[0]; Math.max(last.rows, last.columns) > MIN; terrains.push(last)) last = coarsen(last);
  let coarse: Level | undefined;
  for (let depth = terrains.length - 1; ; depth--) {
    const level = emptyLevel(terrains[depth]);
    start(level, coarse);
    const end = settle(level, () => clock.tick(0));
    if (end === "stopped") return { status: "stopped" };
    if (end === "stuck") {
      const prices = readCells(grid, level, depth, (cell) =>
        level.state[cell | HOPS] < level.rootHops + (level.state.length >> 2) ? 0 : 1 - 2 * level.entry,
      );
      const proof = depth > 0 && boundOf(grid, prices, 0);
      if (!proof || ("bound" in proof && proof.bound > 0)) return { status: "infeasible", prices };
    }
    coarse = end === "stuck" ? undefined : level;
    if (depth === 0) {
      const prices = readCells(grid, level, 0, (cell) => level.state[cell] - level.poolPrice);
      return { status: "optimal", traffic: trafficOfEdges(grid, level.edges), prices };
    }
  }
}

function readCells({ rows, columns, limits }: Grid, level: Level, depth: number, read: (cell: number) => number) {
  const values = new Int32Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (limits[row * columns + column] === 0) continue;
      values[row * columns + column] = read((((row >> depth) + 1) * level.width + (column >> depth) + 1) * WORDS);
    }
  }
  return values;
}
