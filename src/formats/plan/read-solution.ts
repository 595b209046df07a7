import type { Board } from "../../board/board.ts";
import { type BoardInput, toBoard } from "../../board/input.ts";
import type { RoundOptions } from "../../plan/rounds.ts";
import type { Replay } from "../../proof/replay.ts";
import type { Claims } from "../../proof/solution.ts";
import { judge, type Verdict, type VerifyOptions } from "../../verify.ts";
import { looksLikeJson } from "../json.ts";
import { checkFileSize } from "../source-file.ts";
import { type TextSource, textChunks } from "../stream.ts";
import { playJson } from "./read-json.ts";
import { playLines } from "./read-lines.ts";

/** A solution whose swaps have all been made, or made up to the first illegal one. */
export interface PlayedSolution {
  readonly replay: Replay;
  readonly claims: Claims;
  /** A line of prose above plain lines or CSV, which was passed over. */
  readonly title?: string;
}

/** Plays a solution in JSON, plain lines or CSV, in memory that does not grow with the plan. */
export function playSolution(board: Board, source: TextSource, options: RoundOptions): PlayedSolution {
  const chunks = textChunks(source);
  let head = "";
  // Two characters tell the forms apart.
  for (let seen = ""; seen.length < 2;) {
    const { done, value } = chunks.next();
    if (done) break;
    checkFileSize(head.length + value.length);
    head += value;
    seen += value.trim();
  }
  function* all() {
    yield head;
    yield* chunks;
  }
  return (looksLikeJson(head) ? playJson : playLines)(board, all(), options);
}

/** Like `verify`, for a solution that is still text: JSON, plain lines or CSV. */
export function verifyText(board: Board | BoardInput, solution: TextSource, options: VerifyOptions = {}): Verdict {
  const { replay, claims } = playSolution(toBoard(board), solution, options);
  return judge(replay, claims, options);
}
