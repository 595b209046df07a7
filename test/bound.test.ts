import { expect, it } from "vitest";
import { FREE, UNLIMITED } from "../src/board/board.ts";
import { swapCost } from "../src/board/neighbors.ts";
import { toBoard } from "../src/index.ts";
import { boundOf } from "../src/proof/bound.ts";
import { Random, randomGrid } from "./support/random-boards.ts";

/** The formula of the manual, over every pair of cells. Undefined if an unlimited cell has a toll. */
function boundByPairs(board, prices, costScale) {
  let bound = 0;
  for (const [cell, price] of prices.entries()) {
    const [start, goal, limit] = [board.start[cell], board.goal[cell], board.limits[cell]];
    if (limit === 0) continue;
    const drops = prices.map((other, neighbor) => (swapCost(board, cell, neighbor) ? price - other - costScale : 0));
    const toll = Math.max(0, ...drops);
    if (toll > 0 && limit === UNLIMITED) return undefined;
    if (goal === FREE) bound += price * start - Math.max(0, (limit + start) % 2 ? price : price - toll);
    else bound += price * (start - goal);
    bound -= toll * Math.floor((limit + start - (goal % FREE)) / 2);
  }
  return BigInt(bound);
}

/** Around zero, at both ends of 32 bits, and far past them. */
const USUAL_PRICES = [7, 7, 0, 2 ** 31 - 1, 2 ** 31 - 4, -(2 ** 31), 3 - 2 ** 31, 2 ** 40];

it("finds the toll of every cell, however few are steep", () => {
  const random = new Random(3);
  let flawed = 0;
  for (let trial = 0; trial < 3000; trial++) {
    const board = toBoard(randomGrid(random, random.between(1, 5), random.between(1, 5)));
    const costScale = random.below(2);
    const usual = USUAL_PRICES[random.below(USUAL_PRICES.length)];
    const prices = Array.from(board.start, () => usual + (random.below(6) ? 0 : random.between(-3, 3)));
    const isTyped = trial % 2 === 0 && prices.every((price) => (price | 0) === price);
    const expected = boundByPairs(board, prices, costScale);
    expect(boundOf(board, isTyped ? Int32Array.from(prices) : prices, costScale).bound).toBe(expected);
    if (expected === undefined) flawed++;
  }
  expect(flawed).toBeGreaterThan(100);
  expect(flawed).toBeLessThan(2000);
});
