import { isZero } from "../tuning/branch-free.ts";

/** Sweeping every word pays once one in this many is in use. */
const SWEEP_SHARE = 32;

/** A set of cells that gives them back in reading order when there are many, so that their user walks through memory. */
export class CellSet {
  readonly #bits: Int32Array;
  readonly #wordsInUse: Int32Array;
  #wordCount = 0;

  constructor(cells: number) {
    this.#bits = new Int32Array((cells + 31) >> 5);
    this.#wordsInUse = new Int32Array(this.#bits.length + 1);
  }

  add(cell: number): void {
    const word = cell >> 5;
    const before = this.#bits[word];
    this.#wordsInUse[this.#wordCount] = word;
    this.#wordCount += isZero(before);
    this.#bits[word] = before | (1 << (cell & 31));
  }

  /** Moves the cells to `list` and returns how many there were, in time that depends only on that number. */
  drain(list: Int32Array): number {
    const bits = this.#bits;
    const sweeps = this.#wordCount * SWEEP_SHARE >= bits.length;
    const words = sweeps ? bits.length : this.#wordCount;
    let count = 0;
    for (let index = 0; index < words; index++) {
      const word = sweeps ? index : this.#wordsInUse[index];
      for (let left = bits[word]; left !== 0; left &= left - 1) {
        list[count++] = 32 * word + 31 - Math.clz32(left & (0 - left));
      }
      bits[word] = 0;
    }
    this.#wordCount = 0;
    return count;
  }
}
