import { InputError } from "../input-error.ts";
import { textOf } from "./text.ts";

/** The most bytes in a file that is read whole, after any decompression. Engines cannot hold a longer string. */
export const MAX_FILE_BYTES = 500 * 2 ** 20;

/** A file's content, with the name that messages call it by. The content alone decides its format. */
export interface SourceFile {
  readonly name: string;
  readonly content: string | Uint8Array;
}

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new InputError(`the input is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`);
}

const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47];

export const isPng = (content: string | Uint8Array) => PNG_SIGNATURE.every((byte, at) => content[at] === byte);

/** The text of a file that should hold text. */
export function textOfFile(content: string | Uint8Array): string {
  checkFileSize(content.length);
  if (isPng(content)) throw new InputError("this is a picture, which can be a start or a goal but not a whole board");
  return textOf(content);
}

/** Runs `read`, and names the file in any input error that it throws. */
export function inFile<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? error.inFile(name) : error;
  }
}
