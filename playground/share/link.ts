import { type Board, boardToJson, InputError, parseBoard } from "swapflow";

/*
 * A share link's fragment is `#v1.` and then the board's JSON, as UTF-8, compressed in the zlib format and written
 * in base64url. zlib ends in a checksum, so a link that was cut or changed cannot open as some other board.
 */

const VERSION = "v1";

/** The most bytes that a link's board may unpack to. */
export const MAX_LINK_BYTES = 2 ** 24;
/** The longest fragment. Browsers drop addresses not far above this. */
export const MAX_LINK_LENGTH = 10 ** 6;
/** Packed bytes are unpacked this many at a time, which cannot grow to more than about a megabyte. */
const SLICE = 1024;

export const isLink = (fragment: string) => /^#v\d+\./.test(fragment);

export async function writeLink(board: Board): Promise<string> {
  const json = new Blob([boardToJson(board, { oneLine: true })]);
  if (json.size <= MAX_LINK_BYTES) {
    const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
    const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
    const fragment = `#${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
    if (fragment.length <= MAX_LINK_LENGTH) return fragment;
  }
  throw new InputError("this board is too large for a link; download it and send the file");
}

export async function readLink(fragment: string): Promise<Board> {
  const place = { file: "the link" };
  if (!fragment.startsWith(`#${VERSION}.`)) {
    throw new InputError(`it does not begin with "#${VERSION}.", the only version that this release reads`, place);
  }
  if (fragment.length > MAX_LINK_LENGTH) {
    throw new InputError(`it has ${fragment.length} characters, but may have at most ${MAX_LINK_LENGTH}`, place);
  }
  try {
    return parseBoard(await unpack(fragment.slice(VERSION.length + 2)));
  } catch (error) {
    throw error instanceof InputError ? error.inFile(place.file) : error;
  }
}

async function unpack(base64: string): Promise<string> {
  let size = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_LINK_BYTES) throw new RangeError();
      output.enqueue(chunk);
    },
  });
  try {
    const packed = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (sign) =>
      sign.charCodeAt(0),
    );
    return await new Response(
      inSlices(packed).pipeThrough(new DecompressionStream("deflate")).pipeThrough(counter),
    ).text();
  } catch {
    throw new InputError(
      size > MAX_LINK_BYTES
        ? `its board unpacks to more than the limit of ${MAX_LINK_BYTES / 2 ** 20} MiB`
        : "it is cut short or damaged; ask for the whole of it",
    );
  }
}

function inSlices(bytes: Uint8Array<ArrayBuffer>): ReadableStream<BufferSource> {
  let sent = 0;
  return new ReadableStream({
    pull(output) {
      if (sent >= bytes.length) return output.close();
      output.enqueue(bytes.subarray(sent, sent + SLICE));
      sent += SLICE;
    },
  });
}
