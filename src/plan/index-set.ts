import { firstDirection as lowestBit } from "../board/neighbors.ts";
import { isZero } from "../tuning/branch-free.ts";

/** Sweeping every word pays once one in this many is in use. */
const SWEEP_SHARE = 32;

/** A set of indexes that gives them back in order when there are many, so that their user walks through memory. */
export class IndexSet {
  /** What the last `drain` took out. */
  readonly drained: Int32Array;
  readonly #bits: Int32Array;
  readonly #wordsInUse: Int32Array;
  #wordCount = 0;

  constructor(size: number) {
    this.drained = new Int32Array(size);
    this.#bits = new Int32Array((size + 31) >> 5);
    this.#wordsInUse = new Int32Array(this.#bits.length + 1);
  }

  add(index: number): void {
    const word = index >> 5;
    const before = this.#bits[word];
    this.#wordsInUse[this.#wordCount] = word;
    this.#wordCount += isZero(before);
    this.#bits[word] = before | (1 << (index & 31));
  }

  /** Empties the set and returns how many indexes it had, in time that depends only on that number. */
  drain(): number {
    const { drained } = this;
    const bits = this.#bits;
    const sweeps = this.#wordCount * SWEEP_SHARE >= bits.length;
    const words = sweeps ? bits.length : this.#wordCount;
    let count = 0;
    for (let at = 0; at < words; at++) {
      const word = sweeps ? at : this.#wordsInUse[at];
      for (let left = bits[word]; left !== 0; left &= (left - 1) | 0) drained[count++] = (word << 5) | lowestBit(left);
      bits[word] = 0;
    }
    this.#wordCount = 0;
    return count;
  }
}
