import { InputError } from "swapflow";

/** Packed bytes are unpacked this many at a time, which cannot grow to more than about a megabyte. */
const SLICE = 1024;

/** Unpacks bytes, and gives up as soon as they pass `limit`. Both formats end in a checksum, which is checked. */
export async function inflate(
  packed: Uint8Array<ArrayBuffer>,
  format: "deflate" | "gzip",
  limit: number,
): Promise<Blob> {
  let sent = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(output) {
      if (sent >= packed.length) return output.close();
      output.enqueue(packed.subarray(sent, sent + SLICE));
      sent += SLICE;
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream(format)).getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; size <= limit;) {
    const { value } = await reader.read().catch(() => Promise.reject(damaged()));
    if (!value) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel().catch(() => {});
  throw new InputError(`it unpacks to more than the limit of ${limit / 2 ** 20} MiB`);
}

export const damaged = () => new InputError("it is cut short or damaged");
