import { join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { boardToJson } from "../formats/board-json.ts";
import { InputError } from "../input-error.ts";
import { addBoardOptions, type BoardOptions, loadBoard, namesBoardFiles, rulesOf } from "./board-options.ts";
import { wholeNumber, withExamples } from "./options.ts";
import { print } from "./output.ts";
import { readSite, serve } from "./playground-server.ts";
import { errorCode } from "./system.ts";
import { remark } from "./terminal.ts";

/** Browsers store by address, so a steady port brings back the last board. */
const USUAL_PORT = 2668;
const ANY_PORT = 0;
const LAST_PORT = 65535;

interface PlaygroundOptions extends BoardOptions {
  readonly port?: number;
}

function portNumber(text: string): number {
  if (wholeNumber(text) > LAST_PORT) throw new InvalidArgumentError(`It must be ${LAST_PORT} or less.`);
  return Number(text);
}

async function run(file: string | undefined, options: PlaygroundOptions): Promise<void> {
  const site = readSite(join(__dirname, "../playground"));
  if (file !== undefined || namesBoardFiles(options)) {
    site.set("/board.json", boardToJson(await loadBoard(file, options), { oneLine: true }));
  } else if (Object.values(rulesOf(options)).some((rule) => rule !== undefined)) {
    throw new InputError("rules need a board to apply to; name its file, or set them in the page");
  }
  const { port } = options;
  const address = await serve(site, port ?? USUAL_PORT).catch((error) => {
    if (errorCode(error) !== "EADDRINUSE" && errorCode(error) !== "EACCES") throw error;
    if (port === undefined) return serve(site, ANY_PORT);
    throw new InputError(`port ${port} is ${errorCode(error) === "EACCES" ? "not allowed" : "in use"}; try another`);
  });
  print(`${address}\n`);
  remark("Open that address in a browser. Ctrl-C stops the server.");
  // The process exits as soon as a command returns.
  await new Promise(() => {});
}

export function register(program: Command): void {
  const command = program
    .command("playground")
    .description("serve a page on this computer, to paint boards and watch them solved")
    .argument("[file]", "the board to open, or - for standard input; the default is an example")
    .option("--port <number>", `the default is ${USUAL_PORT} or, if that is taken, any that is free`, portNumber)
    .action(run);
  withExamples(addBoardOptions(command), ["swapflow playground", "swapflow playground board.txt --port 8080"]);
}
