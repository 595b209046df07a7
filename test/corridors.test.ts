import { expect, it } from "vitest";
import { generate, solve, toBoard, UNLIMITED, withRules } from "../src/index.ts";
import { countPasses, provedAnswer } from "./support/proved.ts";
import { answerOf, Random } from "./support/random-boards.ts";
import { spiral } from "./support/shapes.ts";

/** The same walls, with pieces on a share of the open cells. `place` draws the start, and then the goal. */
function withPieces({ rows, columns, limits, neighbors }, share, place) {
  const open = Int32Array.from(limits.keys().filter((cell) => limits[cell] > 0));
  const [start, goal] = [open, open.toReversed()].map((cells) => {
    const pieces = new Uint8Array(limits.length);
    place(pieces, cells, Math.round(share * cells.length));
    return pieces;
  });
  return toBoard({ rows, columns, start, goal, limits, neighbors });
}

const scattered = (random, walls, share) => withPieces(walls, share, random.scatter.bind(random));

/** The first open cells must go to the last. */
const crowded = (walls, share) =>
  withPieces(walls, share, (pieces, cells, count) => {
    for (const cell of cells.subarray(0, count)) pieces[cell] = 1;
  });

/** A maze without loops, whose corridors are `width` cells wide between walls of one. */
function wideMaze(random, rooms, width, neighbors) {
  const thin = generate({ kind: "maze", rows: 2 * rooms - 1, seed: random.below(1000) });
  const side = rooms * (width + 1) - 1;
  const thinAt = (place) => 2 * Math.floor(place / (width + 1)) + +(place % (width + 1) === width);
  const limits = new Int32Array(side * side).map(
    (_, cell) => thin.limits[thinAt(Math.floor(cell / side)) * thin.columns + thinAt(cell % side)],
  );
  return { rows: side, columns: side, limits, neighbors };
}

it("needs no pass where the corridors form a tree", () => {
  const boards = [
    generate({ kind: "maze", rows: 151, seed: 1, neighbors: 4 }),
    scattered(new Random(1), spiral(120, 1000).board, 0.25),
    scattered(new Random(2), { rows: 1, columns: 10_000, limits: new Int32Array(10_000).fill(UNLIMITED) }, 0.25),
  ];
  expect(boards.map((board) => countPasses(board))).toEqual([0, 0, 0]);
});

it.each([
  [1, 8],
  [2, 4],
  [2, 8],
  [3, 8],
])("needs few passes in a maze of width %i with %i neighbors", (width, neighbors) => {
  const random = new Random(width);
  const board = scattered(random, wideMaze(random, Math.floor(200 / (width + 1)), width, neighbors), 0.2);
  expect(countPasses(board)).toBeLessThan(20);
});

it("agrees with the network method in mazes with loops, sealed parts and limits", () => {
  const random = new Random(3);
  const answers = Array.from({ length: 60 }, (_, trial) => {
    const width = random.between(1, 3);
    const maze = wideMaze(random, Math.ceil(random.between(26, 70) / (width + 1)), width, trial % 2 ? 4 : 8);
    const { limits } = maze;
    for (let change = 0; change < trial % 5; change++) limits[random.below(limits.length)] ^= UNLIMITED;
    if (trial % 3 === 0) limits.set(limits.map((limit) => limit && random.between(20, 200)));
    const pieces = trial % 4 < 2 ? crowded(maze, 0.1) : scattered(random, maze, 0.3);
    const board = withRules(pieces, { cutCorners: trial % 7 > 0 });
    const answer = provedAnswer(board);
    expect(answer).toBe(answerOf(solve(board, { method: "network" })));
    return Math.sign(answer);
  });
  expect(new Set(answers)).toEqual(new Set([-1, 1]));
});
