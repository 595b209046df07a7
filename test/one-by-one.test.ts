import { expect, it } from "vitest";
import { FREE, generate, solve, toBoard, verify, withRules } from "../src/index.ts";
import { countPasses, provedAnswer } from "./support/proved.ts";
import { Random, RULES, randomGrid, roomyGrid } from "./support/random-boards.ts";

const expectLikePasses = (board) => {
  const answer = provedAnswer(board);
  expect(answer).toBe(provedAnswer(board, { method: "passes" }));
  return answer;
};

it("agrees with passes on small boards under every rule", () => {
  const random = new Random(3);
  const answers = Array.from({ length: 600 }, () =>
    expectLikePasses(randomGrid(random, random.between(4, 20), random.between(4, 20))),
  );
  expect(new Set(answers.map(Math.sign))).toEqual(new Set([-1, 0, 1]));
});

// A search that has reached a full cell's exit must still look for its entry. Only tight boards have enough tolls to tell.
it("proves small tight boards", () => {
  for (let seed = 0; seed < 300; seed++) {
    for (const rows of [13, 15, 18]) {
      const board = generate({ kind: "tight", rows, seed, neighbors: seed % 2 ? 4 : 8 });
      expect(verify(board, solve(board)).status, `side ${rows}, seed ${seed}`).toBe("optimal");
    }
  }
});

it("agrees with passes on arrays with pieces to spare, whose limits bind", () => {
  const random = new Random(4);
  const answers = Array.from({ length: 300 }, (_, seed) => {
    const { neighbors, cutCorners = true } = RULES[seed % RULES.length];
    const array = generate({ kind: "surplus", rows: random.between(3, 16), columns: random.between(3, 16), seed });
    const least = random.between(1, 5);
    const limits = array.limits.map(() => (random.below(30) === 0 ? 0 : least + random.below(4)));
    return expectLikePasses({ ...withRules(array, { neighbors, cutCorners }), limits });
  });
  expect(new Set(answers.map(Math.sign))).toEqual(new Set([-1, 1]));
});

// The first prices are guessed from waves, which are steepest on thin boards and overlap on tiny ones.
it("agrees with passes on thin boards whose pieces stand in bands", () => {
  for (const long of [1, 2, 3, 5, 24, 90]) {
    for (const thin of [1, 2, 3]) {
      for (const band of [1, 2, 3, 4, 6].map((bands) => Math.ceil((long * thin) / bands))) {
        const start = Uint8Array.from({ length: long * thin }, (_, cell) => Math.floor(cell / band) % 2);
        const goal = start.toSorted();
        expectLikePasses({ rows: long, columns: thin, start, goal: goal.toReversed() });
        expectLikePasses({ rows: thin, columns: long, start, goal });
      }
    }
  }
});

/** A corridor that doubles back. Every piece stands beside a gap, but half of those in the top row must go round. */
function decoys(repeats) {
  const [most, few, none] = ["101", "010", "000"].map((cells) => cells.repeat(repeats));
  const open = Array(3 * repeats).fill(500);
  return { start: [most, none, few], goal: [few, none, most], limits: [open, open.slice().fill(0, 1), open] };
}

it("hands over to passes when the trips are longer than they looked", () => {
  const board = decoys(170);
  expect(provedAnswer(board)).toBe(provedAnswer(board, { method: "network" }));
});

it("prefers straight steps", () => {
  const result = solve({ start: ["00000", "10000", "00000"], goal: ["00000", "00001", "00000"] });
  expect(result.routes()[0].cells.map(([row]) => row)).toEqual([1, 1, 1, 1, 1]);
});

it("reports progress, and keeps to a time limit", () => {
  const board = generate({ kind: "maze", rows: 15, seed: 1 });
  const fractions = [];
  solve(board, { onProgress: ({ fraction }) => fractions.push(fraction) });
  expect(fractions[0]).toBe(0.25);
  expect(solve(board, { timeLimit: 0 }).status).toBe("stopped");
});

it("agrees with passes on boards of short trips that have coarse levels", () => {
  const random = new Random(7);
  const answers = Array.from({ length: 60 }, () => expectLikePasses(roomyGrid(random, 110)));
  expect(new Set(answers.map(Math.sign))).toEqual(new Set([-1, 1]));
});

it("sends a few pieces across a large board of rubble without a pass", () => {
  const random = new Random(5);
  const side = 160;
  const cells = Array.from({ length: side * side }, (_, cell) => [Math.floor(cell / side), cell % side]);
  const isLane = (place) => place % 4 === 0;
  const piecesOn = (wanted) => Uint8Array.from(cells, ([row, column]) => Number(column === wanted && isLane(row)));
  for (const limit of [4, 1000]) {
    const limits = Int32Array.from(cells, (cell) => (cell.some(isLane) || random.below(2) ? limit : 0));
    const board = toBoard({ rows: side, columns: side, start: piecesOn(0), goal: piecesOn(side - 4), limits });
    expect(expectLikePasses(board)).toBe((side / 4) * (side - 4));
    expect(countPasses(board)).toBe(0);
  }
});

it("agrees with passes on a large array with few pieces to spare", () => {
  const random = new Random(8);
  for (const limits of [4, 8, 1000]) {
    const rowsOf = (cellAt) =>
      Array.from({ length: 110 }, (_, row) => Array.from({ length: 110 }, (_, column) => cellAt(row, column)));
    const start = rowsOf(() => Number(random.below(1000) < 505));
    const goal = rowsOf((row, column) => ((row + column) % 2 ? 1 : "?"));
    expect(expectLikePasses({ start, goal, limits })).toBeGreaterThan(0);
  }
});

// Passes must go on from searches that were cut short: among tolls, and on a coarse level.
it("proves boards whose last pieces are left to passes", () => {
  const worn = (seed) => toBoard({ ...generate({ kind: "random", rows: 190, seed, neighbors: 4 }), limits: 4 });
  const boards = [worn(2), worn(3), generate({ kind: "maze", rows: 200, seed: 3 })];
  expect(boards.map((board) => verify(board, solve(board)).status)).toEqual(["optimal", "infeasible", "optimal"]);
});

it("moves a crowd in few passes, though a spare piece stands near every gap", () => {
  const side = 128;
  const random = new Random(1);
  const isInBlock = (cell) => [cell % side, cell / side].every((place) => Math.abs(place - side / 2) < 0.35 * side);
  const cells = Array.from({ length: side * side }, (_, cell) => cell);
  const board = toBoard({
    rows: side,
    columns: side,
    start: Uint8Array.from(cells, () => random.below(2)),
    goal: Uint8Array.from(cells, (cell) => (isInBlock(cell) && random.below(8) > 0 ? 1 : FREE)),
  });
  expect(countPasses(board)).toBeLessThan(100);
});
