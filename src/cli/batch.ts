import { withRules } from "../board/rules.ts";
import { parseBoardJson } from "../formats/board-json.ts";
import { stringifyJson } from "../formats/json.ts";
import { writePlan } from "../formats/plan/write-plan.ts";
import { lineBlocks, textChunks } from "../formats/stream.ts";
import { cleanText } from "../formats/text.ts";
import { InputError } from "../input-error.ts";
import { solve } from "../solve.ts";
import { rulesOf } from "./board-options.ts";
import { readChunks } from "./input.ts";
import { type Chunks, checkOutput, print } from "./output.ts";
import type { SolveCommandOptions } from "./solve.ts";
import { EXIT } from "./system.ts";

const jsonLine = (value: object) => [`${stringifyJson(value)}\n`];

/** The answer to one line. A blank line has none. */
function answer(line: string, options: SolveCommandOptions): Chunks {
  if (!line.startsWith("{") && cleanText(line).trim() === "") return [];
  const { method, timeLimit, follow, brief } = options;
  const result = solve(withRules(parseBoardJson(line), rulesOf(options)), { method, timeLimit });
  const { status } = result;
  if (status === "stopped") {
    process.exitCode ??= EXIT.stopped;
    return jsonLine(result);
  }
  if (!brief) return writePlan(result, "json", { follow });
  return jsonLine(
    status === "optimal" ? { status, swaps: result.swaps, cost: result.cost } : { status, reason: result.reason },
  );
}

/** Answers each line as soon as it has arrived. A bad line gets an error line, and the rest go on. */
export function solveBatch(path: string, options: SolveCommandOptions): void {
  let number = 0;
  for (const block of lineBlocks(textChunks(readChunks(path)))) {
    // Answers appended to the input would be read again, without end.
    if (number === 0) checkOutput(undefined);
    for (const line of block.replace(/\r?\n$/, "").split(/\r\n?|\n/)) {
      number++;
      let chunks: Chunks;
      try {
        chunks = answer(line, options);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        process.exitCode = EXIT.badInput;
        chunks = jsonLine({ status: "error", line: number, message: error.reason });
      }
      for (const chunk of chunks) print(chunk);
    }
  }
}
