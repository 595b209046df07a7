import { print } from "./output.ts";
import { EXIT } from "./system.ts";
import { complain } from "./terminal.ts";

interface Stop {
  readonly timeLimit?: number;
  readonly json?: boolean;
  readonly output?: string;
}

/** Says that time ran out. An output file keeps what it held. */
export function reportStop({ timeLimit, json, output = "-" }: Stop): void {
  process.exitCode = EXIT.stopped;
  complain(`swapflow: stopped at the time limit of ${timeLimit} s, with no answer`);
  if (json && output === "-") print('{"status":"stopped"}\n');
}
