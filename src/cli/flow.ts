import { type Command, Option } from "commander";
import { METHODS, type Method, minCostFlow, parseDimacs, writeDimacsSolution } from "../flow/index.ts";
import { flowJson } from "../formats/flow-json.ts";
import { inFile } from "../formats/source-file.ts";
import { textOf } from "../formats/text.ts";
import { readSource } from "./input.ts";
import { timeLimitOption, withExamples } from "./options.ts";
import { checkOutput, extensionOf, outputOption, writeOutput } from "./output.ts";
import { reportStop } from "./stopped.ts";
import { clearProgress, progressBar, remark } from "./terminal.ts";

interface FlowOptions {
  readonly json?: boolean;
  readonly method: Method | "auto";
  readonly atMost?: "supplies" | "demands";
  readonly timeLimit?: number;
  readonly output?: string;
}

async function run(file = "-", options: FlowOptions): Promise<void> {
  const { method, atMost, timeLimit, output, json = extensionOf(output) === "json" } = options;
  const { name, content } = await readSource(file);
  const network = inFile(name, () => parseDimacs(textOf(content)));
  checkOutput(output);
  const onProgress = progressBar("Solving");
  const result = inFile(name, () => minCostFlow(network, { method, atMost, timeLimit, onProgress }));
  clearProgress();
  if (result.status === "stopped") return reportStop({ timeLimit, json, output });
  await writeOutput(output, json ? flowJson(result) : writeDimacsSolution(network, result));
  if (result.status !== "optimal") remark(result.reason);
}

export function register(program: Command): void {
  const command = program
    .command("flow")
    .description("solve a min-cost flow problem in the DIMACS format")
    .argument("[file]", "a DIMACS network, plain or gzip; the default, -, is standard input")
    .option("--json", "print the result, with its proof, as JSON")
    .addOption(new Option("--method <name>", "the algorithm").choices(["auto", ...METHODS]).default("auto"))
    .addOption(new Option("--at-most <side>", "let this side fall short").choices(["supplies", "demands"]))
    .addOption(timeLimitOption())
    .addOption(outputOption())
    .action(run);
  withExamples(command, ["swapflow flow network.min", "swapflow flow network.min.gz --json --output result.json"]);
}
