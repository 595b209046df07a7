import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { minCostFlow, minCostMaxFlow, writeDimacs } from "../src/flow/index.ts";
import { boardNetwork, cellOfNode, inNode, midNode, outNode, solve, terminalsOf, toBoard } from "../src/index.ts";
import { answerOf, gridOf, Random, randomGraph, randomGrid } from "./support/random-boards.ts";

function randomBoards(seed, count) {
  const random = new Random(seed);
  const boards = Array.from({ length: count }, (_, trial) =>
    trial % 2
      ? randomGrid(random, random.between(1, 8), random.between(1, 8))
      : randomGraph(random, random.between(1, 30)),
  );
  const unsolvable = ["110 / 001 / 999", "100 / 011 / 999", "100 / 11? / 999", "111 / 1?0 / 999", "10 / 01 / 00"];
  return [...boards, ...unsolvable.map((text) => gridOf(text))];
}

it("gives each cell three nodes, with the textbook's capacities", () => {
  const board = toBoard(gridOf("101010 / 0110?? / 555555"));
  const { tails, heads, capacities, nodeCount } = boardNetwork(board);
  expect([...capacities.subarray(0, 12)]).toEqual([2, 3, 3, 2, 2, 2, 2, 2, 2, 3, 3, 2]);
  expect([tails[2], heads[2], tails[3], heads[3]]).toEqual([inNode(1), midNode(1), midNode(1), outNode(1)]);
  expect([inNode(4), midNode(4), outNode(4)].map(cellOfNode)).toEqual([4, 4, 4]);
  expect([terminalsOf(board), nodeCount]).toEqual([{ source: 18, sink: 19, pool: 20 }, 21]);
});

it("has the board's answer as its least cost", () => {
  for (const board of randomBoards(1, 500)) {
    expect(answerOf(minCostFlow(boardNetwork(board))), JSON.stringify(board)).toBe(answerOf(solve(board)));
  }
});

it("is the contest's min-cost max-flow", () => {
  const board = toBoard(gridOf("110 000 001 / 000 110 100 / 222 222 222"));
  const { source, sink } = terminalsOf(board);
  const network = { ...boardNetwork(board), supplies: undefined };
  expect(minCostMaxFlow(network, { source, sink })).toMatchObject({ value: 3, cost: 4 });
});

const hasLemon = !spawnSync("dimacs-solver", ["--help"]).error;

describe.skipIf(!hasLemon)("LEMON (skipped without dimacs-solver, from Debian's liblemon-utils)", () => {
  it("finds the board's answer in the exported network", () => {
    for (const board of randomBoards(2, 100)) {
      const input = [...writeDimacs(boardNetwork(board))].join("");
      const { stdout, stderr } = spawnSync("dimacs-solver", ["-long"], { input, encoding: "utf8" });
      const [, cost = -1] = (stdout + stderr).match(/Min flow cost: (\d+)|Feasible flow: not found/);
      expect(Number(cost), JSON.stringify(board)).toBe(answerOf(solve(board)));
    }
  });
});
