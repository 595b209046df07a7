import assert from "node:assert/strict";
import { solve, toBoard, verify } from "../../src/index.ts";
import { answerOf } from "./random-boards.ts";

/** Solves a board, checks the plan under both rules and the proof, and returns the answer as a contest prints it. */
export function provedAnswer(input, options?) {
  const board = toBoard(input);
  const result = solve(board, options);
  for (const follow of [false, true]) {
    const verdict = verify(board, result, { follow });
    assert.equal(verdict.status, result.status, verdict.message);
    if (result.status === "optimal") assert((verdict.rounds ?? 0) >= result.roundsLowerBound({ follow }));
  }
  if (result.status === "infeasible") assert(result.mustPass > result.canPass, result.reason);
  return answerOf(result);
}
