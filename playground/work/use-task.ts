import { useEffect, useState } from "preact/hooks";
import type { Board } from "swapflow";
import { messageOf } from "../words.ts";
import type { Background, RemoteTasks } from "./background.ts";

export interface Outcome<Value> {
  readonly value?: Value;
  readonly failure?: string;
}

/** Works something out for a board in the background. It is empty until then, and while there is no board. */
export function useTask<Value>(
  background: Background,
  board: Board | undefined,
  task: (tasks: RemoteTasks, board: Board) => Promise<Value>,
): Outcome<Value> {
  const [outcome, setOutcome] = useState<Outcome<Value> & { board?: Board }>({});
  useEffect(() => {
    if (!board) return;
    background
      .run(async (tasks, next) => setOutcome({ board, value: await next(task(tasks, board)) }))
      .catch((error) => setOutcome({ board, failure: messageOf(error) }));
    return () => void background.cancel();
  }, [board]);
  return outcome.board === board ? outcome : {};
}
