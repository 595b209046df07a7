import { expect, it } from "vitest";
import { solve, toBoard, UNLIMITED, verify } from "../src/index.ts";
import { explain } from "../src/proof/explain.ts";
import { gridOf, Random, randomGraph, randomGrid } from "./support/random-boards.ts";

it.each([
  ["10 / 01 / 90", "blocked", /limit of cell \[0, 1\] is 0, but it must gain a piece/],
  ["11 / 00 / 09", "blocked", /limit of cell \[0, 0\] is 0, but it must lose its piece/],
  ["110 / 001 / 999", "counts", /start has 2 pieces, but the goal has 1\./],
  ["100 / 011 / 999", "counts", /start has 1 piece, but the goal has 2\. Add 1 piece/],
  ["111 / 1?0 / 999", "counts", /start has 3 pieces, but the goal has places for only 2/],
  ["100 / 11? / 999", "counts", /start has 1 piece, but the goal needs at least 2/],
  ["1100 / 0??0 / 9909", "counts", /has 2 pieces, but the goal has places for only 1/],
  ["0010 / 1??? / 9909", "counts", /has 1 piece, but the goal needs at least 2/],
  ["1000 / 0001 / 9099", "out", /^1 piece must leave cell \[0, 0\], but it is walled in\. Unblock cell \[0, 1\]\.$/],
  [
    "10000 / 00001 / 99919",
    "in",
    /^1 piece must enter cell \[0, 4\], but none can\. Raise the limit of cell \[0, 3\]\.$/,
  ],
  ["1100000 / 0000011 / 9939999", "out", /2 pieces must leave .* 3 cells in row 0, columns 0 to 2, but only 1 can/],
])("%s", (text, cause, reason) => {
  const result = solve(gridOf(text));
  expect(result).toMatchObject({ status: "infeasible", cause, reason: expect.stringMatching(reason) });
  expect(verify(gridOf(text), JSON.parse(JSON.stringify(result))).status).toBe("infeasible");
});

it("picks the smallest of several regions that each prove it", () => {
  const board = toBoard(gridOf("10000001 / 00001100 / 99919909"));
  expect(explain(board, Int32Array.of(1, 1, 1, 1, 0, 0, 0, 1))).toMatchObject({ region: Int32Array.of(7) });
});

it("names places that compete for one cell together", () => {
  const board = toBoard(gridOf("101 000 000 / 000 000 101 / 111 030 101"));
  const { cause, region, bottleneck } = explain(board, Int32Array.of(0, 0, 0, 0, 0, 0, -1, 0, -1));
  expect([cause, [...region], [...bottleneck]]).toEqual(["in", [6, 8], [4]]);
});

it("quotes ids so that a terminal obeys nothing in them", () => {
  const nodes = [
    { id: "\u001b[2J", start: 1, goal: 0 },
    { id: "\u009b", start: 0, goal: 1 },
  ];
  expect(solve({ nodes, edges: [] }).reason).toMatch(/node "\\u00..[^"]*", but no edge joins it/);
});

it.each(["lattice", "network"])("the %s method's region is a proof alone, and its bottleneck the cure", (method) => {
  const random = new Random(11);
  let explained = 0;
  for (let trial = 0; trial < 2000; trial++) {
    const isGraph = method === "network" && trial % 2;
    const board = toBoard(isGraph ? randomGraph(random, 20) : randomGrid(random, random.between(1, 9), 9));
    const result = solve(board, { method });
    if (result.cause !== "in" && result.cause !== "out") continue;
    const prices = new Int32Array(board.start.length);
    for (const cell of result.region) prices[cell] = result.cause === "out" ? 1 : -1;
    expect(verify(board, { status: "infeasible", prices }).ok).toBe(true);
    explained++;

    if (!result.reason.includes("Raise")) continue;
    const raise = (isChosen) => {
      const limits = board.limits.map((limit, cell) => (limit > 0 && isChosen(cell) ? UNLIMITED : limit));
      return verify({ ...board, limits }, { status: "infeasible", prices }).ok;
    };
    expect(raise((cell) => !result.bottleneck.includes(cell))).toBe(true);
    expect(raise((cell) => cell === result.bottleneck[0])).toBe(false);
  }
  expect(explained).toBeGreaterThan(100);
});
