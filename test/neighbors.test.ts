import { expect, it } from "vitest";
import { forEachNeighbor, swapCost } from "../src/board/neighbors.ts";
import { toBoard } from "../src/index.ts";
import { Random, RULES, randomGrid } from "./support/random-boards.ts";

it.each(RULES.filter(({ walls, free }) => walls && !free))("lists just the swaps that a replay allows: %o", (rules) => {
  const random = new Random(3);
  for (let trial = 0; trial < 200; trial++) {
    const board = toBoard(randomGrid(random, random.between(1, 5), random.between(1, 5), rules));
    const cells = [...board.start.keys()];
    for (const cell of cells) {
      const listed = [];
      forEachNeighbor(board, cell, (neighbor) => listed.push(neighbor));
      expect(listed.sort((a, b) => a - b)).toEqual(cells.filter((other) => swapCost(board, cell, other) > 0));
    }
  }
});
