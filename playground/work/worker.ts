import { expose, transfer } from "comlink";
import {
  type Board,
  type BoardFiles,
  type ClockOptions,
  type InfeasibleResult,
  type OptimalResult,
  type Result,
  readBoard,
  solve,
  tradeoff,
  verify,
} from "swapflow";
import { renderGif, renderSvg } from "swapflow/picture";
import { lessonOf } from "../learn/lesson.ts";
import { MAX_HELD_SWAPS, timelineOf } from "../stage/timeline.ts";

/** What the page shows of a result. Unlike a result, it survives the trip from the worker. */
export type Answer =
  | (Pick<OptimalResult, "status" | "swaps" | "cost" | "traffic" | "prices"> & {
      readonly wear: Int32Array;
      readonly peakWear: number;
    })
  | Pick<InfeasibleResult, "status" | "reason" | "region" | "bottleneck">;

export type Download = "solution" | "svg" | "gif";

function answerOf(result: Result): Answer {
  if (result.status === "stopped") throw new Error("the solver stopped with no time limit set");
  if (result.status === "infeasible") {
    const { status, reason, region, bottleneck } = result;
    return { status, reason, region, bottleneck };
  }
  const { status, swaps, cost, traffic, prices } = result;
  const wear = result.wear();
  return { status, swaps, cost, traffic, prices, wear, peakWear: wear.reduce((most, each) => Math.max(most, each), 0) };
}

/** The result of the last `solve`, for the slower steps that follow it. */
let latest: Exclude<Result, { status: "stopped" }>;

/** Solves that end sooner than this many seconds report no progress. */
const QUIET_START = 0.2;

const reportingTo = (channel: MessagePort): ClockOptions => ({
  onProgress: ({ fraction, seconds }) => seconds > QUIET_START && channel.postMessage(fraction),
});

const tasks = {
  solve(board: Board, progress: MessagePort): Answer {
    const result = solve(board, reportingTo(progress));
    progress.close();
    if (result.status !== "stopped") latest = result;
    return answerOf(result);
  },

  timeline(follow: boolean) {
    if (latest.status !== "optimal" || latest.swaps > MAX_HELD_SWAPS) return undefined;
    const timeline = timelineOf(latest, follow);
    return transfer(timeline, [timeline.swaps.buffer]);
  },

  verify: (follow: boolean) => verify(latest.board, latest, { follow }),

  tradeoff(board: Board) {
    const found = tradeoff(board, { samples: 16 });
    return found.status === "optimal" ? found : (answerOf(found) as Extract<Answer, { status: "infeasible" }>);
  },

  lesson: lessonOf,

  read: (files: BoardFiles) => readBoard(files),

  download(board: Board, kind: Download, follow: boolean): Blob {
    const result = solve(board);
    if (kind === "svg") return new Blob([renderSvg(result)], { type: "image/svg+xml" });
    if (kind === "gif") return new Blob([renderGif(result, { follow })], { type: "image/gif" });
    if (result.status === "optimal" && result.swaps > MAX_HELD_SWAPS) {
      throw new Error("this plan is too long to hold in a page; download the board, and run swapflow solve --json");
    }
    const solution = result.status === "optimal" ? result.toJSON({ follow }) : result;
    return new Blob([JSON.stringify(solution), "\n"], { type: "application/json" });
  },
};

export type Tasks = typeof tasks;

expose(tasks);
