import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fstatSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { Option } from "commander";
import { InputError } from "../input-error.ts";
import { isAnInput } from "./input.ts";
import { fileError, STDOUT, writeAll } from "./system.ts";

export type Chunks = Iterable<string | Uint8Array>;

export const outputOption = () =>
  new Option("-o, --output <file>", "write to this file; an old one is replaced only when the new one is complete");

const isStdout = (path: string | undefined): path is "-" | undefined => path === undefined || path === "-";

/** Writes to standard output, and returns when it is written. */
export function print(chunk: string | Uint8Array): void {
  try {
    writeAll(STDOUT, chunk);
  } catch (error) {
    throw fileError(error, "write", "standard output");
  }
}

/** Refuses an output that cannot be written, or that is an input. Call it after reading, and before any long work. */
export function checkOutput(path: string | undefined): void {
  const file = isStdout(path) ? "standard output" : path;
  try {
    const old = isStdout(path) ? fstatSync(STDOUT) : statSync(path, { throwIfNoEntry: false });
    if (old?.isDirectory()) throw new InputError("cannot write: it is a folder", { file });
    if (old?.isFile() && isAnInput(old)) {
      throw new InputError("this file is an input, so the output must go elsewhere", { file });
    }
    if (!isStdout(path)) accessSync(old ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw fileError(error, "write", file);
  }
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

async function writeChunks(descriptor: number, chunks: Chunks): Promise<void> {
  try {
    for (const chunk of chunks) {
      writeAll(descriptor, chunk);
      // Signals are handled only between turns of the event loop.
      await new Promise(setImmediate);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** Writes a draft beside the file, and renames it when it is whole. A failure or a signal removes the draft. */
async function replaceFile(path: string, chunks: Chunks, mode?: number): Promise<void> {
  const draft = join(dirname(path), `.swapflow-${process.pid}-${Date.now()}.tmp`);
  const cleanUp = () => {
    rmSync(draft, { force: true });
    for (const signal of SIGNALS) process.off(signal, onSignal);
  };
  const onSignal = (signal: NodeJS.Signals) => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    const descriptor = openSync(draft, "wx", mode);
    if (mode !== undefined) fchmodSync(descriptor, mode);
    await writeChunks(descriptor, chunks);
    renameSync(draft, path);
  } finally {
    cleanUp();
  }
}

/**
 * Writes to a file, whole or not at all, or without a path to standard output.
 * Ctrl-C waits for the next chunk, so do long work before the call, or between many chunks.
 */
export async function writeOutput(path: string | undefined, chunks: Chunks): Promise<void> {
  if (isStdout(path)) {
    for (const chunk of chunks) print(chunk);
    return;
  }
  checkOutput(path);
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old === undefined) await replaceFile(path, chunks);
    else if (old.isFile()) await replaceFile(realpathSync(path), chunks, old.mode & 0o777);
    // A pipe or a device has nothing to lose, and must not be replaced.
    else await writeChunks(openSync(path, "w"), chunks);
  } catch (error) {
    throw fileError(error, "write", path);
  }
}

/** The extension of an output's name, in lower case, or "". */
export const extensionOf = (output: string | undefined) => /\.(\w+)$/.exec(output?.toLowerCase() ?? "")?.[1] ?? "";
