import { expect, it } from "vitest";
import { solve } from "../src/index.ts";
import { provedAnswer } from "./support/proved.ts";
import { longRow, spiral, star, twinHubs } from "./support/shapes.ts";

it.each([
  ["a long row", longRow(100_000, 3)],
  ["a spiral corridor", spiral(201, 5)],
  ["a star", star(20_000)],
  ["a star whose total cost passes 2^32", star(50, { cost: 10 ** 9 })],
  ["two hubs", twinHubs(5000)],
])("solves and proves %s", (_, { board, answer }) => expect(provedAnswer(board)).toBe(answer));

it("goes down a long corridor through the network too", () => {
  const { board, answer } = spiral(151, 5);
  expect(provedAnswer(board, { method: "network" })).toBe(answer);
});

it("counts more than 2^32 swaps, and starts their plan without making it all", () => {
  const { board, answer } = longRow(140_000, 70_000);
  const result = solve(board);
  expect(answer).toBeGreaterThan(2 ** 32);
  expect(result.swaps).toBe(answer);
  expect(result.flatRounds().next().value).toEqual(Int32Array.of(69_999, 70_000));
  expect(result.roundsLowerBound({ follow: true })).toBe(70_000);
});

it("blames the hub of a star that is one swap short", () => {
  const result = solve(star(20_000, { hubLimit: 39_999 }).board);
  expect(result).toMatchObject({ mustPass: 20_000, canPass: 19_999, bottleneck: Int32Array.of(0) });
});
