/** Seeded random numbers, the same on every platform: a counter put through an integer hash. */
export class Random {
  #counter: number;

  /** `seed` is any whole number from 0 to 2^53 - 1. */
  constructor(seed: number) {
    this.#counter = scramble(scramble(Math.floor(seed / 2 ** 32)) ^ seed);
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    this.#counter = (this.#counter + 0x9e3779b9) | 0;
    return Math.floor(((scramble(this.#counter) >>> 0) / 2 ** 32) * count);
  }

  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }

  /** Sets `count` of the given cells of a layer to 1, each choice of them as likely as any other. */
  scatter(layer: Uint8Array, cells: Int32Array, count: number): void {
    for (let index = 0; count > 0; index++) {
      if (this.below(cells.length - index) >= count) continue;
      layer[cells[index]] = 1;
      count--;
    }
  }
}

/** MurmurHash3's finalizer. */
function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}
