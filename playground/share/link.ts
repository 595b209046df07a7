import { type Board, boardToJson, InputError, parseBoard } from "swapflow";
import { damaged, inflate } from "./inflate.ts";

/*
 * A share link's fragment is `#v1.` and then the board's JSON, as UTF-8, compressed in the zlib format and written
 * in base64url. zlib ends in a checksum, so a link that was cut or changed cannot open as some other board.
 */

const VERSION = "v1";

/** The most bytes that a link's board may unpack to. */
export const MAX_LINK_BYTES = 2 ** 24;
/** The longest fragment. Browsers drop addresses not far above this. */
export const MAX_LINK_LENGTH = 10 ** 6;

export const isLink = (fragment: string) => /^#v\d+\./.test(fragment);

export async function writeLink(board: Board): Promise<string> {
  const json = new Blob([boardToJson(board, { oneLine: true })]);
  if (json.size <= MAX_LINK_BYTES) {
    const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).bytes();
    const fragment = `#${VERSION}.${packed.toBase64({ alphabet: "base64url", omitPadding: true })}`;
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
  if (!/^[\w-]*$/.test(base64) || base64.length % 4 === 1) throw damaged();
  const packed = Uint8Array.fromBase64(base64, { alphabet: "base64url" });
  return (await inflate(packed, "deflate", MAX_LINK_BYTES)).text();
}
