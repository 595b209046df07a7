import { expect, it } from "vitest";
import { generate, solve, toBoard, verify, withRules } from "../src/index.ts";
import { countPasses, listPasses, provedAnswer, solveByPasses } from "./support/proved.ts";
import { answerOf, Random, randomGrid } from "./support/random-boards.ts";

// Most tight boards have a coarse level with no plan, which must not be reported.
it.each(["tight", "jammed", "surplus", "maze"])("proves %s boards with odd sides, through coarse levels", (kind) => {
  for (let seed = 0; seed < 6; seed++) {
    const board = generate({ kind, rows: 25 + 9 * seed, columns: 71 - 7 * seed, seed, neighbors: seed % 2 ? 4 : 8 });
    expect(provedAnswer(board) < 0).toBe(kind === "jammed");
    const loose = withRules(board, { surplus: true, limit: 2 + seed });
    expect(provedAnswer(loose)).toBe(answerOf(solve(loose, { method: "network" })));
  }
});

it("gives the same answer from any first prices", () => {
  const random = new Random(1);
  for (let trial = 0; trial < 300; trial++) {
    const board = toBoard(randomGrid(random, random.between(1, 12), random.between(1, 12)));
    const prices = board.limits.map(() => random.between(-9, 9));
    expect(verify(board, solveByPasses(board, prices)).status).toBe(solve(board).status);
  }
});

it("is not disturbed by a callback that solves another board, or throws", () => {
  const [outer, inner] = [1, 2].map((seed) => generate({ kind: "tight", rows: 40, seed }));
  const [outerJson, innerJson] = [outer, inner].map((board) => JSON.stringify(solve(board)));
  const seen = [];
  const result = solve(outer, { onProgress: () => seen.push(JSON.stringify(solve(inner))) });
  expect([JSON.stringify(result), seen[0]]).toEqual([outerJson, innerJson]);

  const giveUp = () => {
    throw new Error("enough");
  };
  expect(() => solve(outer, { onProgress: giveUp })).toThrow("enough");
  expect(solve(outer, { timeLimit: 0 }).status).toBe("stopped");
  expect(JSON.stringify(solve(inner))).toBe(innerJson);
  expect(JSON.stringify(result)).toBe(outerJson);
});

// A crowd that must cross the board makes prices drift apart, which is how a jam is found early.
it("agrees with the network method on crowds that only just can, or cannot, cross", () => {
  const random = new Random(2);
  const statuses = new Set();
  for (let trial = 0; trial < 300; trial++) {
    const [rows, columns] = [random.between(6, 16), random.between(16, 40)];
    const layer = (cellAt) =>
      Array.from({ length: rows }, () => Array.from({ length: columns }, (_, column) => cellAt(column)));
    const start = layer((column) => +(random.below(columns) > 2 * column));
    const freeShare = trial % 2 ? 0 : 8;
    const goal = start.map((row) => row.toReversed().map((piece) => (random.below(100) < freeShare ? "?" : piece)));
    const least = random.between(2, columns >> 1);
    const limits = layer(() => least + random.below(6));
    const board = { start, goal, limits, neighbors: trial % 3 ? 8 : 4 };
    const answer = provedAnswer(board);
    expect(answer).toBe(answerOf(solve(board, { method: "network" })));
    // From flat prices no coarse level finds the jam first.
    expect(provedAnswer(board, { method: "passes" })).toBe(answer);
    statuses.add(`${freeShare} ${answer < 0}`);
  }
  expect(statuses.size).toBe(4);
});

const transposed = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));

it.each([
  ["east", (rows) => rows, 9 * 40 + 20],
  ["west", (rows) => rows.map((row) => row.toReversed()), 9 * 40 + 19],
  ["south", transposed, 20 * 30 + 9],
  ["north", (rows) => transposed(rows).toReversed(), 19 * 30 + 9],
])("blames the door in a wall that a crowd must cross going %s, if it is one piece short", (_, turn, door) => {
  const layer = (cellAt) =>
    turn(Array.from({ length: 30 }, (_, row) => Array.from({ length: 40 }, (_, column) => cellAt(row, column))));
  const boardWith = (doorLimit) => ({
    start: layer((_, column) => +(column < 4)),
    goal: layer((_, column) => +(column >= 36)),
    limits: layer((row, column) => (column !== 20 ? 500 : row === 9 ? doorLimit : 0)),
  });
  expect(provedAnswer(boardWith(240))).toBeGreaterThan(0);
  expect(provedAnswer(boardWith(239))).toBe(-1);
  const { bottleneck, mustPass, canPass, prices, board } = solve(boardWith(239));
  expect([[...bottleneck], mustPass, canPass]).toEqual([[door], 120, 119]);
  expect(prices.filter((price, cell) => price !== 0 && board.limits[cell] === 0)).toHaveLength(0);
});

it("finds a jam that no row or column shows", () => {
  const side = 64;
  const layer = (cellAt) =>
    Array.from({ length: side }, (_, row) =>
      Array.from({ length: side }, (_, column) => cellAt(Math.max(Math.abs(row - 31.5), Math.abs(column - 31.5)))),
    );
  // A block of 30 x 30 spreads to a frame of as many cells, through a worn ring.
  const start = layer((ring) => +(ring < 15));
  const goal = layer((ring) => +(ring > 20 && ring < 25));
  const boardWith = (worn) => ({ start, goal, limits: layer((ring) => (ring > 15 && ring < 20 ? worn : 99)) });
  const { bottleneck, mustPass } = solve(boardWith(4));
  expect([bottleneck.length >= 124, mustPass]).toEqual([true, 900]);
  expect([4, 14, 99].map((worn) => Math.sign(provedAnswer(boardWith(worn))))).toEqual([-1, -1, 1]);
});

it("gives the same results after boards that outgrow the memory it keeps", () => {
  const boards = [30, 330, 30, 340].map((rows, seed) => generate({ kind: "maze", rows, seed, density: 0.001 }));
  const fingerprint = (board) => {
    const { swaps, prices, traffic } = solve(board);
    return Buffer.concat([Int32Array.of(swaps), prices, traffic.to].map(({ buffer }) => Buffer.from(buffer)));
  };
  const first = boards.map(fingerprint);
  for (const at of [3, 2, 1, 0]) expect(fingerprint(boards[at]).equals(first[at])).toBe(true);
});

it("gathers pieces along a winding corridor of free cells in few passes", () => {
  const side = 80;
  const random = new Random(2);
  const isWall = (row, column) => row % 2 === 1 && column !== (row % 4 === 1 ? side - 1 : 0);
  const layer = (valueAt) =>
    Array.from({ length: side }, (_, row) =>
      Array.from({ length: side }, (_, column) => (isWall(row, column) ? 0 : valueAt(row))),
    );
  const counts = [Infinity, 1400].map((limit) => {
    const start = layer(() => Number(random.below(10) < 3));
    const goal = layer((row) => (row < side / 4 ? 1 : "?"));
    return countPasses(toBoard({ start, goal, limits: layer(() => limit), neighbors: 4 }));
  });
  expect(Math.max(...counts)).toBeLessThan(150);
});

const largeLayer = (cellAt) =>
  Array.from({ length: 170 }, (_, row) => Array.from({ length: 170 }, (_, column) => cellAt(row, column)));

it.each([
  ["down", (rows) => rows],
  ["across", transposed],
])("finds a crowd's way on coarse levels, though walls run %s the middle of their blocks", (_, turn) => {
  const isCrowd = (row, column) => Math.abs(row - 85) < 25 && column >= 0 && column < 50 && (column & 14) === 8;
  for (const wall of [5, 6]) {
    const isWall = (row, column) => column % 16 === wall && (column & 16 ? row > 3 : row < 166);
    const board = toBoard({
      start: turn(largeLayer((row, column) => +isCrowd(row, column))),
      goal: turn(largeLayer((row, column) => +isCrowd(row, column - 112))),
      limits: turn(largeLayer((row, column) => (isWall(row, column) ? 0 : null))),
    });
    // This stretch of the progress belongs to the level of half the size.
    const passes = listPasses(board).filter((progress) => progress > 1 / 16 && progress <= 1 / 4);
    expect(passes.length).toBeGreaterThan(0);
    expect(passes.length).toBeLessThan(11);
  }
});

it.each([4, 8])("proves a large board with free cells among thin walls, with %i neighbors", (neighbors) => {
  const random = new Random(neighbors);
  // Short walls with gaps between them, so that every cell can be reached.
  const limits = largeLayer((row, column) =>
    (row % 7 === 5 && column % 9 > 2) || (column % 9 === 1 && row % 7 < 3) ? 0 : 900,
  );
  const start = largeLayer((row, column) => +(limits[row][column] > 0 && random.below(170) > column + 140));
  const goal = largeLayer((row, column) => (limits[row][column] > 0 && column > 60 && random.below(4) === 0 ? "?" : 0));
  expect(provedAnswer({ start, goal, limits, neighbors })).toBeGreaterThan(0);
});
