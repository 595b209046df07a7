import { expect, it } from "vitest";
import { FREE, solve, toBoard } from "../src/index.ts";
import { listPasses, provedAnswer } from "./support/proved.ts";
import { answerOf, Random, roomyGrid, withFreeCells } from "./support/random-boards.ts";

const SIDE = 200;

/** An open board whose goal has `places` cells of one kind, and the `rest` of another. */
function openBoard(pieces, places, kind, rest) {
  const random = new Random(pieces + places);
  const cells = Int32Array.from({ length: SIDE * SIDE }, (_, cell) => cell);
  const [start, marked] = [pieces, places].map((count) => {
    const layer = new Uint8Array(cells.length);
    random.scatter(layer, cells, count);
    return layer;
  });
  return toBoard({ rows: SIDE, columns: SIDE, start, goal: marked.map((isMarked) => (isMarked ? kind : rest)) });
}

/** The coarse levels make up the first quarter of the progress. */
const passesOnBoard = (board) => listPasses(board).filter((progress) => progress >= 0.25).length;

it.each(["empty", "full", "both"])("agrees with the network method when it frees %s goal cells", (kinds) => {
  const random = new Random(1);
  const answers = Array.from({ length: 24 }, () => {
    const board = toBoard(withFreeCells(random, roomyGrid(random, 90), kinds));
    const answer = provedAnswer(board);
    expect(answer).toBe(answerOf(solve(board, { method: "network" })));
    return answer < 0;
  });
  expect(new Set(answers)).toEqual(new Set([false, true]));
});

it("parks pieces among ample places without a pass", () => {
  expect(listPasses(openBoard(2000, 2600, FREE, 0))).toEqual([]);
});

it.each([
  ["pieces", openBoard(1002, 1000, 1, FREE)],
  ["places", openBoard(1000, 1002, FREE, 0)],
])("leaves little to passes when there are a few spare %s", (_, board) => {
  expect(passesOnBoard(board)).toBeLessThan(6);
});
