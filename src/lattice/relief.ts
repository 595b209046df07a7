import { type Level, rowStart, WORDS } from "./layout.ts";
import type { Workspace } from "./workspace.ts";

/** The waves along each side: a flat one, and cosines of one to three half turns. */
const WAVES = 4;
/** True prices fall by 1 a step, but in directions that a smooth guess knows only roughly. */
const USUAL_SLOPE = 0.55;
/** A current counts in full only if it has about one piece for each space between gaps. Less may be chance. */
const MOST_SLOPE_PER_PIECE = 2;

/** The waves are known at this many places along a side, and a place is counted with this many binary digits more. */
const PLACES = 64;
const FINE_DIGITS = 24;

/** The step from one of `count` cells to the next, in fine places. */
const strideOf = (count: number) => ((PLACES << FINE_DIGITS) / count) | 0;

/**
 * Makes the function that guesses a price for each of the board's `gaps`, and files them by it in the buckets. The guess
 * is the pressure that would drive the pieces if they were a fluid, kept to its longest waves and blind to walls. It
 * affects only the speed.
 */
export function createRelief(space: Workspace): (board: Level, gaps: number) => void {
  const { now, buckets } = space;
  /** At each place, the height of each wave. */
  const waves = new Float64Array(WAVES * PLACES);
  for (let at = 0; at < waves.length; at++) waves[at] = Math.cos((Math.PI * (at & 3) * ((at >> 2) + 0.5)) / PLACES);
  /** For each wave down the board, the strength of each wave across it. */
  const strengths = new Float64Array(new ArrayBuffer(8 * WAVES * WAVES));

  /** Splits the surplus into waves, and each of those gives one of pressure. Split in two, half would never be compiled. */
  function measurePressure(first: number, rows: number, columns: number, gaps: number): void {
    const { loads } = space;
    const rowStride = strideOf(rows);
    const stride = strideOf(columns);
    for (let row = 0, depth = rowStride >> 1, cell = first; row < rows; row++, depth += rowStride, cell += 2 * WORDS) {
      let flat = 0;
      let once = 0;
      let twice = 0;
      let thrice = 0;
      for (let place = stride >> 1, end = cell + columns * WORDS; cell < end; place += stride, cell += WORDS) {
        const surplus = loads[cell];
        const across = (place >> FINE_DIGITS) << 2;
        flat += surplus;
        once += surplus * waves[across | 1];
        twice += surplus * waves[across | 2];
        thrice += surplus * waves[across | 3];
      }
      for (let at = 0, down = (depth >> FINE_DIGITS) << 2; at < WAVES * WAVES; at += WAVES, down++) {
        const wave = waves[down];
        strengths[at] += wave * flat;
        strengths[at | 1] += wave * once;
        strengths[at | 2] += wave * twice;
        strengths[at | 3] += wave * thrice;
      }
    }
    let energy = 0;
    for (let at = 1; at < WAVES * WAVES; at++) {
      const down = (Math.PI * (at >> 2)) / rows;
      const across = (Math.PI * (at & 3)) / columns;
      // A cosine's square has half the mean of the flat wave's.
      const pressure = (strengths[at] * (at > WAVES && at & 3 ? 4 : 2)) / (down * down + across * across);
      energy += pressure * strengths[at];
      strengths[at] = pressure;
    }
    const scale = Math.min(USUAL_SLOPE / Math.sqrt(energy), MOST_SLOPE_PER_PIECE / Math.sqrt(gaps * rows * columns));
    // The flat wave lifts the others as far as they could sink together.
    strengths[0] = 0;
    for (let at = 1; at < WAVES * WAVES; at++) {
      strengths[at] *= scale;
      strengths[0] += Math.abs(strengths[at]);
    }
  }

  function fileGaps(first: number, rows: number, columns: number): void {
    const { loads } = space;
    const rowStride = strideOf(rows);
    const stride = strideOf(columns);
    for (let row = 0, depth = rowStride >> 1, cell = first; row < rows; row++, depth += rowStride, cell += 2 * WORDS) {
      let flat = 0;
      let once = 0;
      let twice = 0;
      let thrice = 0;
      for (let at = 0, down = (depth >> FINE_DIGITS) << 2; at < WAVES * WAVES; at += WAVES, down++) {
        const wave = waves[down];
        flat += wave * strengths[at];
        once += wave * strengths[at | 1];
        twice += wave * strengths[at | 2];
        thrice += wave * strengths[at | 3];
      }
      for (let place = stride >> 1, end = cell + columns * WORDS; cell < end; place += stride, cell += WORDS) {
        if (loads[cell] >= 0) continue;
        const across = (place >> FINE_DIGITS) << 2;
        const pressure = flat + once * waves[across | 1] + twice * waves[across | 2] + thrice * waves[across | 3];
        buckets.add(pressure | 0, cell);
      }
    }
  }

  return (board, gaps) => {
    const { rows, columns } = board;
    const first = rowStart(board, 0);
    strengths.fill(0);
    // With free cells, not every gap is filled, so none may be dearer than another.
    if (!now.hasFree) measurePressure(first, rows, columns, gaps);
    fileGaps(first, rows, columns);
  };
}
