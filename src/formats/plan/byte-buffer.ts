/** A chunk is handed on once it is this long. */
const CHUNK_BYTES = 1 << 16;

/** Room past the end of a chunk, so that a short run of writes needs no check of its own. */
const SLACK = 128;

/** Up to three ASCII characters in one word: the first in the lowest byte, and their count in the highest. */
export function pack(text: string): number {
  let packed = text.length << 24;
  for (let index = 0; index < text.length; index++) packed |= text.charCodeAt(index) << (8 * index);
  return packed;
}

/** Writes packed characters in one store. What it writes past their end is overwritten by the next. */
export function putPacked(view: DataView, at: number, packed: number): number {
  view.setInt32(at, packed, true);
  return at + (packed >> 24);
}

const DIGITS = new Int32Array(1000);
const THREE_DIGITS = new Int32Array(1000);
const MINUS = pack("-");

function fillDigitTables(): void {
  for (let value = 0; value < 1000; value++) {
    const three = pack("000") | ((value / 100) | 0) | ((((value / 10) | 0) % 10) << 8) | ((value % 10) << 16);
    const zeros = value < 10 ? 2 : value < 100 ? 1 : 0;
    THREE_DIGITS[value] = three;
    DIGITS[value] = ((three & 0xffffff) >> (8 * zeros)) | ((3 - zeros) << 24);
  }
}

function putLarge(view: DataView, at: number, value: number): number {
  if (value < 0) return putInteger(view, putPacked(view, at, MINUS), -value);
  const lastThree = value % 1000;
  return putPacked(view, putInteger(view, at, (value - lastThree) / 1000), THREE_DIGITS[lastThree]);
}

/** Writes an integer in decimal, into a `ByteBuffer`'s view. Returns where it ends. */
export function putInteger(view: DataView, at: number, value: number): number {
  return value >= 0 && value < 1000 ? putPacked(view, at, DIGITS[value]) : putLarge(view, at, value);
}

const encoder = /* @__PURE__ */ new TextEncoder();

/** Gathers UTF-8 text into chunks. Writing numbers straight into bytes is several times faster than through strings. */
export class ByteBuffer {
  view = new DataView(new ArrayBuffer(CHUNK_BYTES + SLACK));
  length = 0;
  /** While `length` is below this, there is room for one more swap or number. */
  readonly limit = CHUNK_BYTES;
  #bytes = new Uint8Array(this.view.buffer);

  constructor() {
    if (DIGITS[0] === 0) fillDigitTables();
  }

  get isFull(): boolean {
    return this.length >= CHUNK_BYTES;
  }

  write(text: string): void {
    const needed = this.length + 3 * text.length + SLACK;
    if (needed > this.#bytes.length) {
      const larger = new Uint8Array(2 * needed);
      larger.set(this.#bytes);
      this.#bytes = larger;
      this.view = new DataView(larger.buffer);
    }
    if (text.length > 3 || /[^\n -~]/.test(text)) {
      this.length += encoder.encodeInto(text, this.#bytes.subarray(this.length)).written;
    } else this.length = putPacked(this.view, this.length, pack(text));
  }

  /** A copy of what was written since the last call. */
  take(): Uint8Array<ArrayBuffer> {
    const chunk = this.#bytes.slice(0, this.length);
    this.length = 0;
    return chunk;
  }
}

/** Text as UTF-8, in pieces that are worth a write each. */
export type ByteChunks = Generator<Uint8Array<ArrayBuffer>, void>;
