import { transfer } from "comlink";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Board, Verdict } from "swapflow";
import type { Timeline } from "../stage/timeline.ts";
import { messageOf } from "../words.ts";
import { Background } from "./background.ts";
import type { Answer } from "./worker.ts";

/** What is known so far of `board`. The answer comes first, then the rounds, then the checker's verdict. */
export interface Solution {
  readonly board?: Board;
  readonly answer?: Answer;
  readonly timeline?: Timeline;
  readonly verdict?: Verdict;
  readonly failure?: string;
  /** How far the solve of a newer board has come, once it has taken a while. */
  readonly progress?: number;
}

const solver = new Background();

/** Solves a board in the background. The last board's solution stays until there is a new answer. */
export function useSolution(board: Board, follow: boolean): Solution {
  const [solution, setSolution] = useState<Solution>({});
  useLayoutEffect(() => {
    const add = (more: Solution) => setSolution((known) => ({ ...known, ...more }));
    const { port1: listener, port2: reporter } = new MessageChannel();
    listener.onmessage = ({ data }) => add({ progress: data });
    solver
      .run(async (tasks, next) => {
        const answer = await next(tasks.solve(board, transfer(reporter, [reporter])));
        listener.close();
        setSolution({ board, answer });
        add({ timeline: await next(tasks.timeline(follow)) });
        add({ verdict: await next(tasks.verify(follow)) });
      })
      .catch((error) => setSolution({ board, failure: messageOf(error) }));
    return () => listener.close();
  }, [board, follow]);
  return solution;
}
