import { closeSync, fstatSync, openSync, readFileSync, type Stats } from "node:fs";
import { checkFileSize, inFile, type SourceFile } from "../formats/source-file.ts";
import { InputError } from "../input-error.ts";
import { fileError, readSome, STDIN } from "./system.ts";
import { isTerminal, remark } from "./terminal.ts";

const CHUNK_BYTES = 1 << 16;

/** Every file that this run has opened to read. */
const inputs: Stats[] = [];
let hasUsedStdin = false;

export const isAnInput = (file: Stats) => inputs.some((input) => input.dev === file.dev && input.ino === file.ino);

export const nameOf = (path: string) => (path === "-" ? "standard input" : path);

function open(path: string): { descriptor: number; stats: Stats } {
  if (path === "-") {
    if (hasUsedStdin) throw new InputError('only one input can be "-", the standard input');
    hasUsedStdin = true;
    if (isTerminal(STDIN)) remark("Reading standard input; end it with Ctrl-D. For help, run: swapflow --help");
  }
  const descriptor = path === "-" ? STDIN : openSync(path, "r");
  const stats = fstatSync(descriptor);
  inputs.push(stats);
  return { descriptor, stats };
}

function* chunksOf(descriptor: number): Generator<Buffer, void> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let length = readSome(descriptor, buffer); length > 0; length = readSome(descriptor, buffer)) {
    yield Buffer.from(buffer.subarray(0, length));
  }
}

/** A file of any length, or `-` for standard input, as its bytes arrive. */
export function* readChunks(path: string): Generator<Buffer, void> {
  try {
    const { descriptor } = open(path);
    yield* chunksOf(descriptor);
    if (descriptor !== STDIN) closeSync(descriptor);
  } catch (error) {
    throw fileError(error, "read", nameOf(path));
  }
}

function readWhole(path: string): Buffer {
  const { descriptor, stats } = open(path);
  try {
    checkFileSize(stats.size);
    if (stats.isFile()) return readFileSync(descriptor);
    const chunks: Buffer[] = [];
    let length = 0;
    for (const chunk of chunksOf(descriptor)) {
      length += chunk.length;
      checkFileSize(length);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } finally {
    if (descriptor !== STDIN) closeSync(descriptor);
  }
}

/** Reads a whole file, or `-` for standard input, and unpacks it if it is gzip. */
export async function readSource(path: string): Promise<SourceFile & { readonly content: Uint8Array }> {
  const name = nameOf(path);
  try {
    const bytes = inFile(name, () => readWhole(path));
    return {
      name,
      content: bytes[0] === 0x1f && bytes[1] === 0x8b ? await (await import("./gunzip.ts")).gunzip(bytes, name) : bytes,
    };
  } catch (error) {
    throw fileError(error, "read", name);
  }
}
