import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const inBench = (path) => fileURLToPath(new URL(path, import.meta.url));
export const COMMAND = inBench("../dist/cli/swapflow.cjs");

const scratch = mkdtempSync(join(tmpdir(), "swapflow-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** The path of a temporary file, which holds `content` if that is given. */
export function scratchFile(name, content) {
  const path = join(scratch, name);
  if (content !== undefined) writeFileSync(path, content);
  return path;
}

/** The least time of some runs, in milliseconds, and the last run's value. */
export async function bestOf(runs, work) {
  let ms = Infinity;
  let value;
  for (let run = 0; run < runs; run++) {
    const began = performance.now();
    value = work();
    if (value instanceof Promise) value = await value;
    ms = Math.min(ms, performance.now() - began);
  }
  return { ms, value };
}

/** Runs a program that prints its answer, its milliseconds and maybe its megabytes. Undefined after `timeout` ms. */
export function timeProgram(command, args, timeout) {
  const began = performance.now();
  const run = spawnSync(command, args, { encoding: "utf8", timeout, stdio: ["ignore", "pipe", "inherit"] });
  if (run.error?.code === "ETIMEDOUT") return undefined;
  if (run.status !== 0) throw new Error(`${command} ${args.join(" ")} failed`, { cause: run.signal });
  const [answer, ms, megabytes] = run.stdout.trim().split(" ");
  return { answer, ms: Number(ms), megabytes: Number(megabytes), wall: performance.now() - began };
}

/** Times the library on a board or network file, in a process of its own. */
export const timeLibrary = (file, runs, method = "", timeout = undefined) =>
  timeProgram(process.execPath, [inBench("time-library.mjs"), file, String(runs), method], timeout);

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

export const figure = (value) => (value >= 100 ? value.toFixed(0) : value.toPrecision(value >= 1 ? 3 : 2));

export function report(label, ...cells) {
  console.log(label.padEnd(36) + cells.map((cell) => String(cell).padStart(18)).join(""));
}
