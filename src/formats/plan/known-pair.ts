import type { Replay } from "../../proof/replay.ts";

const SPACE = 32;
const NONE = -1;
/** No character has this code. */
const END = -1;
/** Longer labels, and those that find no place this near their own, are left to the ordinary reader. */
const MOST_LENGTH = 64;
const MOST_PROBES = 16;

/** Finds labels in text. A `Map` would need a new string for each look, which takes twice as long. */
class LabelTable {
  /** How many characters were read last. */
  length = 0;
  readonly #word = new Uint16Array(MOST_LENGTH);
  /** Each label's node, its length and its characters. */
  readonly #entries: Int32Array;
  /** Where the entries begin, by hash. */
  readonly #places: Int32Array;
  readonly #shift: number;

  constructor(labels: readonly string[]) {
    this.#entries = new Int32Array(labels.reduce((sum, label) => sum + 2 + Math.min(label.length, MOST_LENGTH), 0));
    this.#shift = Math.clz32(2 * labels.length + 1);
    this.#places = new Int32Array(2 ** (32 - this.#shift) + MOST_PROBES).fill(NONE);
    for (let node = 0, entry = 0; node < labels.length; node++) {
      if (labels[node].length >= MOST_LENGTH) continue;
      let place = this.#read(labels[node], 0, END);
      for (const last = place + MOST_PROBES - 1; place < last && this.#places[place] !== NONE;) place++;
      this.#places[place] = entry;
      this.#entries[entry++] = node;
      this.#entries[entry++] = this.length;
      for (let at = 0; at < this.length; at++) this.#entries[entry++] = this.#word[at];
    }
  }

  /** The node whose label stands from `from` up to the character `stop`, or else to the end. */
  find(text: string, from: number, stop: number): number {
    for (let place = this.#read(text, from, stop), end = place + MOST_PROBES; place < end; place++) {
      const entry = this.#places[place];
      if (entry === NONE) break;
      if (this.#isWord(entry)) return this.#entries[entry];
    }
    return NONE;
  }

  /** Copies a word, and gives its first place. */
  #read(text: string, from: number, stop: number): number {
    const word = this.#word;
    let hash = 0;
    let length = 0;
    for (const most = Math.min(text.length - from, MOST_LENGTH); length < most; length++) {
      const code = text.charCodeAt(from + length);
      if (code === stop) break;
      word[length] = code;
      hash = Math.imul(hash ^ code, 0x9e3779b1);
    }
    this.length = length;
    return hash >>> this.#shift;
  }

  #isWord(entry: number): boolean {
    const entries = this.#entries;
    const word = this.#word;
    if (entries[entry + 1] !== this.length) return false;
    for (let at = 0; at < this.length; at++) if (entries[entry + 2 + at] !== word[at]) return false;
    return true;
  }
}

/** Plays the swap that begins at `from`, and returns where it ends. For any other spelling it does nothing, and returns -1. */
export type PairPlayer = (text: string, from: number) => number;

/**
 * For the usual swap on a graph: two of these `labels`, one for each node, with a separator and perhaps a space between. It
 * ends at the `closer`, or without one at the end of the text.
 */
export function knownPairPlayer(replay: Replay, labels: string[], separator: string, closer?: string): PairPlayer {
  const table = new LabelTable(labels);
  const between = separator.charCodeAt(0);
  const after = closer?.charCodeAt(0) ?? END;
  return (text, from) => {
    const first = table.find(text, from, between);
    let at = from + table.length + 1;
    if (first === NONE || at >= text.length) return NONE;
    if (text.charCodeAt(at) === SPACE) at++;
    const second = table.find(text, at, after);
    at += table.length;
    if (second === NONE || (after !== END && at === text.length)) return NONE;
    replay.swap(first, second);
    return at;
  };
}
