import { expect, it } from "vitest";
import { generate, InputError, solve, toBoard, tradeoff, UNLIMITED } from "../src/index.ts";
import { countPasses } from "./support/proved.ts";
import { gridOf, pick, Random, randomGraph, randomGrid } from "./support/random-boards.ts";
import { longRow } from "./support/shapes.ts";

const solveAt = (board, limit) => solve({ ...board, limits: board.limits.map((own) => own && limit) });

/** A crowd crosses a wall whose far doors are a long way round. */
const DOORS = gridOf(
  [
    (row) => (row < 6 ? "1110000" : "0000000"),
    (row) => (row < 6 ? "0000111" : "0000000"),
    (row) => (row % 4 ? "1110111" : "1111111"),
  ]
    .map((line) => Array.from({ length: 13 }, (_, row) => line(row)).join(" "))
    .join("/"),
);

it("matches a fresh solve at every limit", () => {
  const random = new Random(3);
  const boards = [DOORS];
  for (let trial = 0; trial < 400; trial++) {
    const size = () => random.between(1, trial % 10 === 1 ? 30 : 10);
    boards.push(trial % 2 ? randomGrid(random, size(), size()) : randomGraph(random, 4 * size()));
  }
  let longest = 0;
  for (const board of boards.map(toBoard)) {
    const found = tradeoff(board, { samples: Infinity });
    const unlimited = solveAt(board, UNLIMITED);
    expect(found.status).toBe(unlimited.status);
    if (found.status !== "optimal") continue;
    const table = [];
    for (let limit = 0; table.at(-1)?.cost !== unlimited.cost; limit++) {
      const { status, cost } = solveAt(board, limit);
      if (status === "optimal") table.push({ limit, cost });
    }
    expect(found).toMatchObject({
      smallestLimit: table[0].limit,
      ampleLimit: table.at(-1).limit,
      sampled: false,
      table,
    });
    longest = Math.max(longest, table.length);
  }
  expect(longest).toBeGreaterThan(3);
});

it.each(["lattice", "network"])("resumes an earlier optimum by the %s method", (method) => {
  const random = new Random(4);
  let resumed = 0;
  for (let trial = 0; trial < 400; trial++) {
    const size = () => random.between(2, 14);
    const isGraph = method === "network" && trial % 2 === 1;
    const board = toBoard(isGraph ? randomGraph(random, 4 * size()) : randomGrid(random, size(), size()));
    const earlier = solve(board, { method });
    if (earlier.status !== "optimal" || earlier.swaps === 0) continue;
    resumed++;
    // Nothing is left to move. The network method looks at the clock once before it begins.
    expect(countPasses(board, method, earlier)).toBe(method === "network" ? 1 : 0);
    const limits = board.limits.map((own) => own && pick(random, [own, own, 1, 2, 3, 8, UNLIMITED]));
    countPasses({ ...board, limits }, method, earlier);
  }
  expect(resumed).toBeGreaterThan(50);
});

it("samples a long table, keeping both its ends", () => {
  // Forty pieces cross a short bridge or a long one.
  const crowd = Array.from({ length: 80 }, (_, id) => ({ id, start: id < 40, goal: id >= 40 }));
  const nodes = [...crowd, ...["short", "long"].map((id) => ({ id, start: 0, goal: 0 }))];
  const edges = crowd.flatMap(({ id }) => [
    [id, "short", 1],
    [id, "long", 2],
  ]);
  const { table, ...rest } = tradeoff({ nodes, edges }, { samples: 5 });
  expect(rest).toEqual({ status: "optimal", smallestLimit: 40, ampleLimit: 80, sampled: true });
  expect(table).toEqual([40, 43, 51, 63, 80].map((limit) => ({ limit, swaps: 80, cost: 160 - 2 * (limit >> 1) })));
});

it("finds a large smallest limit", () => {
  expect(tradeoff(longRow(3000, 1000).board)).toMatchObject({ smallestLimit: 2000, ampleLimit: 2000 });
});

it("keeps blocked cells blocked, and says why no limit helps", () => {
  expect(tradeoff(gridOf("100 / 001 / 101")).reason).toMatch(/walled in/);
});

it("has one clock for all its solves", () => {
  const board = generate({ kind: "surplus", rows: 60 });
  expect(tradeoff(board, { timeLimit: 0 })).toEqual({ status: "stopped" });
  const fractions = [];
  tradeoff(board, { onProgress: ({ fraction }) => fractions.push(fraction) });
  expect(fractions[0]).toBeLessThan(0.5);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
});

it.each([1, 2.5, NaN, "9"])("refuses %j samples", (samples) => {
  expect(() => tradeoff(gridOf("1 / 1 / 1"), { samples })).toThrow(InputError);
});
