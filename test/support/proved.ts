import assert from "node:assert/strict";
import { Clock } from "../../src/clock.ts";
import { solve, toBoard, toResult, verify } from "../../src/index.ts";
import { findOutcome } from "../../src/solve.ts";
import { answerOf } from "./random-boards.ts";

/** Solves a grid by passes, which start from these prices, even where its pieces would go one by one. */
export function solveByPasses(board, prices = new Int32Array(board.start.length)) {
  const traffic = { firstEdge: new Int32Array(prices.length + 1), to: new Int32Array(0), amount: new Int32Array(0) };
  return toResult(board, findOutcome(board, "lattice", new Clock(), { traffic, prices }));
}

/** Solves a board, checks the proof, and gives the progress at each pass: a clock that nobody watches hears only from those. */
export function listPasses(board, method = "lattice", earlier?) {
  const passes = [];
  const clock = Object.assign(new Clock(), { tick: (progress) => passes.push(progress) > 0 });
  const result = toResult(board, findOutcome(board, method, clock, earlier));
  assert.equal(verify(board, result).status, result.status);
  return passes;
}

export const countPasses = (...args) => listPasses(...args).length;

/** Solves a board, checks the plan under both rules and the proof, and returns the answer as a contest prints it. */
export function provedAnswer(input, options?) {
  const board = toBoard(input);
  const result = options?.method === "passes" ? solveByPasses(board) : solve(board, options);
  for (const follow of [false, true]) {
    const verdict = verify(board, result, { follow });
    assert.equal(verdict.status, result.status, verdict.message);
    if (result.status === "optimal") assert((verdict.rounds ?? 0) >= result.roundsLowerBound({ follow }));
  }
  if (result.status === "infeasible") assert(result.mustPass > result.canPass, result.reason);
  return answerOf(result);
}
