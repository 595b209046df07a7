import { checkFileSize } from "./source-file.ts";

/** Text or UTF-8 bytes, whole or as it arrives. */
export type TextSource = string | Uint8Array | Iterable<string | Uint8Array>;

/** The source as text, a piece at a time. */
export function* textChunks(source: TextSource): Generator<string, void> {
  const decoder = new TextDecoder();
  for (const chunk of typeof source === "string" || source instanceof Uint8Array ? [source] : source) {
    yield typeof chunk === "string" ? chunk : decoder.decode(chunk, { stream: true });
  }
  yield decoder.decode();
}

/** Regroups text into blocks of whole lines, each handed on as soon as it is complete. */
export function* lineBlocks(chunks: Iterable<string>): Generator<string, void> {
  let open = "";
  for (const chunk of chunks) {
    checkFileSize(open.length + chunk.length);
    const end = chunk.lastIndexOf("\n") + 1;
    if (end > 0) yield open + chunk.slice(0, end);
    open = end > 0 ? chunk.slice(end) : open + chunk;
  }
  if (open !== "") yield open;
}
