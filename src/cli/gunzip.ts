import { createGunzip, gunzipSync } from "node:zlib";
import { MAX_FILE_BYTES } from "../formats/source-file.ts";
import { InputError } from "../input-error.ts";
import { errorCode } from "./system.ts";

/** Unpacks without keeping anything, to see whether it would fit. */
async function fitsLimit(packed: Buffer): Promise<boolean> {
  let size = 0;
  for await (const chunk of createGunzip({ chunkSize: 1 << 18 }).end(packed)) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) return false;
  }
  return true;
}

/** Unpacks to no more than the size that the last four bytes state. That is the whole, unless files were joined. */
function unpackAsStated(packed: Buffer): Buffer | undefined {
  const size = packed.length > 4 ? packed.readUInt32LE(packed.length - 4) : 0;
  try {
    return size > 0 && size <= MAX_FILE_BYTES ? gunzipSync(packed, { maxOutputLength: size }) : undefined;
  } catch (error) {
    if (errorCode(error) === "ERR_BUFFER_TOO_LARGE") return undefined;
    throw error;
  }
}

export async function gunzip(packed: Buffer, file: string): Promise<Buffer> {
  try {
    const unpacked = unpackAsStated(packed) ?? ((await fitsLimit(packed)) && gunzipSync(packed));
    if (unpacked) return unpacked;
  } catch (error) {
    throw new InputError(`the gzip data is damaged: ${(error as Error).message}`, { file });
  }
  throw new InputError(`unpacked, it is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`, { file });
}
