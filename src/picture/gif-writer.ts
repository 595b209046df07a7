/// <reference path="./gifenc.d.ts" />
import gifenc from "gifenc";
import { type Color, channelsOf } from "./palette.ts";

const MOST_COLORS = 256;
const UNCHANGED = 0;

/** Writes frames of a GIF that loops. Each frame holds only the pixels that changed, in a palette of its own. */
export class GifWriter {
  readonly #encoder = (gifenc.GIFEncoder ?? gifenc)();
  readonly #width: number;
  readonly #height: number;
  readonly #shown: Int32Array;
  readonly #indexes: Uint8Array;

  constructor(width: number, height: number) {
    this.#width = width;
    this.#height = height;
    this.#shown = new Int32Array(width * height).fill(-1);
    this.#indexes = new Uint8Array(width * height);
  }

  add(colors: Int32Array, milliseconds: number): void {
    let palette: Color[] | undefined;
    // A frame with too many colors loses the low bits of each, until they fit.
    for (let bits = 0; !palette; bits++) palette = this.#index(colors, 0x010101 * ((0xff << bits) & 0xff));
    this.#shown.set(colors);
    this.#encoder.writeFrame(this.#indexes, this.#width, this.#height, {
      palette: palette.map(channelsOf),
      delay: milliseconds,
      transparent: true,
      dispose: 1,
      colorDepth: Math.max(2, Math.ceil(Math.log2(palette.length))),
    });
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.#encoder.finish();
    return this.#encoder.bytes();
  }

  /** Numbers the changed pixels' colors, taking those that agree under `mask` as one. */
  #index(colors: Int32Array, mask: number): Color[] | undefined {
    const shown = this.#shown;
    const indexes = this.#indexes.fill(UNCHANGED);
    const palette = [0];
    const indexOf = new Map<Color, number>();
    let lastColor = -1;
    let index = UNCHANGED;
    for (let at = 0; at < colors.length; at++) {
      if (colors[at] === shown[at]) continue;
      if (colors[at] !== lastColor) {
        lastColor = colors[at];
        index = indexOf.get(lastColor & mask) ?? palette.length;
        if (index === MOST_COLORS) return undefined;
        if (index === palette.length) indexOf.set(lastColor & mask, palette.push(lastColor) - 1);
      }
      indexes[at] = index;
    }
    return palette;
  }
}
