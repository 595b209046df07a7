import type { Level } from "./level.ts";
import * as levels from "./level.ts";
import * as tagging from "./tags.ts";
import { BOUNDLESS } from "./terrain.ts";

const { addTraffic, edgeIndex, gatherAtEntry, listUnsettled } = levels;
const { SPARE, MASKS, WORDS, HOPS, EXCESS, IN_USE, FREE_SIDE } = levels.LAYOUT;
const { firstDirection, tagOf } = tagging;
const EXIT = 1;

/** Until the first search, the highest toll that a cell may start with stands where its hops will. */
const TOLL_CAP = HOPS;

export function start(level: Level, coarse: Level | undefined): void {
  const { rows } = level.terrain;
  for (let row = 0; row < rows; row++) loadRow(level, coarse, row);
  if (coarse) {
    level.poolPrice = 2 * coarse.poolPrice;
    lowerPrices(level);
    for (let row = 0; row < coarse.terrain.rows; row++) inheritRow(level, coarse, row);
  }
  for (let row = 0; row < rows; row++) obeyPrices(level, row);
}

function loadRow({ terrain, state, width }: Level, coarse: Level | undefined, row: number): void {
  const { columns, open, supply, room } = terrain;
  for (let column = 0; column < columns; column++) {
    const at = (row + 1) * width + column + 1;
    const cell = at << 3;
    state[cell | MASKS] = open[at];
    state[cell | EXCESS] = supply[at];
    state[cell | SPARE] = room[at];
    if (coarse === undefined) continue;
    const block = (((row >> 1) + 1) * coarse.width + (column >> 1) + 1) << 3;
    state[cell] = 2 * coarse.state[block];
    state[cell | TOLL_CAP] = room[at] < BOUNDLESS ? 2 * (coarse.state[block] + coarse.state[block | EXIT]) : 0;
  }
}

function lowerPrices(level: Level): void {
  const { state, steps, buckets } = level;
  const down = level.width * WORDS;
  for (let begin = down; begin < state.length - down; begin += down) lowerRow(level, begin, false);
  for (let begin = down; begin < state.length - down; begin += down) lowerRow(level, begin, true);
  if (level.reached === 0) return;
  const lowered = level.queue.subarray(0, level.reached);
  let floor = state[lowered[0]];
  for (const cell of lowered) floor = Math.min(floor, state[cell]);
  for (const cell of lowered) buckets.add(state[cell] - floor, cell);
  for (let key = 0; buckets.size > 0; key++) {
    for (let cell = buckets.take(key); cell >= 0; cell = buckets.take(key)) {
      const ceiling = state[cell] + 1;
      for (let mask = state[cell | MASKS]; mask; mask &= mask - 1) {
        const neighbor = cell + steps[firstDirection(mask)];
        if (0 - state[neighbor | EXIT] > ceiling && lowerCell(state, neighbor, ceiling)) {
          buckets.add(state[neighbor] - floor, neighbor);
        }
      }
    }
  }
  buckets.clear();
}

function lowerRow(level: Level, begin: number, isListing: boolean): void {
  const { state, width, steps } = level;
  for (let cell = begin; cell < begin + width * WORDS; cell += WORDS) {
    let ceiling = state[cell];
    for (let mask = state[cell | MASKS]; mask; mask &= mask - 1) {
      const gap = (state[cell + steps[firstDirection(mask)]] + 1 - ceiling) | 0;
      ceiling = (ceiling + (gap & (gap >> 31))) | 0;
    }
    if (lowerCell(state, cell, ceiling) && isListing) level.queue[level.reached++] = cell;
  }
}

function lowerCell(state: Int32Array, cell: number, exitPrice: number): boolean {
  const gap = (exitPrice + state[cell | TOLL_CAP] - state[cell]) | 0;
  state[cell | EXIT] = 0 - exitPrice;
  state[cell] += gap & (gap >> 31);
  return gap < 0;
}

function obeyPrices(level: Level, row: number): void {
  const { state, width, endings, terrain, poolPrice, tags } = level;
  for (let cell = (row + 1) * width * WORDS; cell < (row + 2) * width * WORDS; cell += WORDS) {
    if (endings !== undefined && terrain.free !== undefined && terrain.free[cell >> 3] !== 0) {
      const free = terrain.free[cell >> 3];
      const side = +(free < 0);
      const places = Math.abs(free);
      const price = side ? 0 - state[cell | 1] : state[cell];
      const ended =
        price > poolPrice
          ? places
          : price < poolPrice
            ? 0
            : Math.max(0, Math.min(places, state[cell | EXCESS] + state[cell | EXIT | EXCESS]));
      state[cell | MASKS] |= 1 << (FREE_SIDE + side);
      state[cell | side | EXCESS] -= ended;
      endings[cell >> 2] = places - ended;
      endings[(cell >> 2) + 1] = ended;
    }
    if (state[cell] + state[cell | EXIT] !== 0) {
      state[cell | EXCESS] -= state[cell | SPARE];
      state[cell | EXIT | EXCESS] += state[cell | SPARE];
      state[cell | SPARE] = 0;
    } else if (state[cell | EXIT | EXCESS] !== 0) gatherAtEntry(state, cell);
    state[cell | HOPS] = 0;
    tags[cell >> 3] = tagOf(state[cell], state[cell | EXIT]);
    if ((state[cell | EXCESS] | state[cell | EXIT | EXCESS]) !== 0) listUnsettled(level, cell);
  }
}

const lanes = new Int32Array(4);
function inheritRow(level: Level, coarse: Level, row: number): void {
  for (let column = 0; column < coarse.terrain.columns; column++) {
    const block = ((row + 1) * coarse.width + column + 1) * WORDS;
    const corner = ((2 * row + 1) * level.width + 2 * column + 1) * WORDS;
    for (let mask = (coarse.state[block | MASKS] >> (IN_USE + 8)) & 255; mask; mask &= mask - 1) {
      const direction = firstDirection(mask);
      spread(
        level,
        corner,
        direction,
        Math.abs(coarse.edges[edgeIndex(block, block + coarse.steps[direction], direction)]),
      );
    }
  }
}

function spread(level: Level, corner: number, direction: number, amount: number): void {
  const { state, width } = level;
  const step = level.steps[direction];
  let count = 0;
  for (let k = 0; k < 4; k++) {
    const from = corner + ((k & 1) + (k >> 1) * width) * WORDS;
    const via = from + step;
    if (
      ((state[from | MASKS] & state[via | MASKS]) >> direction) & 1 &&
      state[from | EXIT] === ~state[via] &&
      state[via | EXIT] === ~state[via + step]
    ) {
      const gain =
        state[from | EXCESS] +
        state[from | EXIT | EXCESS] -
        state[(via + step) | EXCESS] -
        state[(via + step) | EXIT | EXCESS];
      state[from | HOPS] = gain;
      let at = count++;
      for (; at > 0 && state[lanes[at - 1] | HOPS] > gain; at--) lanes[at] = lanes[at - 1];
      lanes[at] = from;
    }
  }
  for (; count > 0 && amount > 0; count--) {
    const share = ((amount + count - 1) / count) | 0;
    const from = lanes[count - 1];
    amount -= share;
    for (let cell = from, k = 0; k < 2; k++, cell += step) {
      addTraffic(level, cell | EXIT, cell + step, direction, share);
      state[cell | EXIT | EXCESS] -= share;
      state[(cell + step) | EXCESS] += share;
    }
  }
}
