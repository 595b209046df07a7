import { readSync, writeSync } from "node:fs";
import { InputError } from "../input-error.ts";

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

export const EXIT = { answered: 0, rejected: 1, badInput: 2, juryIsWrong: 3, stopped: 4, crashed: 70 } as const;

export const errorCode = (error: unknown) => (error as NodeJS.ErrnoException | undefined)?.code;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file is larger than the system allows",
};

/** A failed system call as a plain message. A closed pipe, and any other kind of error, passes through. */
export function fileError(error: unknown, verb: "read" | "write", file: string): unknown {
  const code = errorCode(error);
  if (!(error instanceof Error && "syscall" in error) || code === undefined || code === "EPIPE") return error;
  return new InputError(`cannot ${verb}: ${CAUSES[code] ?? error.message}`, { file });
}

/** Another program may have left a shared pipe or terminal non-blocking. */
function whenReady(call: () => number): number {
  for (;;) {
    try {
      return call();
    } catch (error) {
      if (errorCode(error) === "EOF") return 0;
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

// Plain system calls, because Node's streams take longer to load than a small board takes to solve.

export const readSome = (descriptor: number, buffer: Uint8Array) => whenReady(() => readSync(descriptor, buffer));

export function writeAll(descriptor: number, chunk: string | Uint8Array): void {
  const bytes = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
  for (let at = 0; at < bytes.length;) at += whenReady(() => writeSync(descriptor, bytes, at));
}
