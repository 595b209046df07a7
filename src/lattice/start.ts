import { directionOf, firstDirection } from "../board/neighbors.ts";
import type { Traffic } from "../board/outcome.ts";
import { isNonzero, negatedIf } from "../tuning/branch-free.ts";
import { edgeIndex, FREE_PLACES, FREE_SIDE, HOPS, IN_USE, type Level, rowStart, SPARE, WORDS } from "./layout.ts";
import { tagOf } from "./tags.ts";
import type { Workspace } from "./workspace.ts";

const EXIT = 1;

export type Start = ReturnType<typeof createStart>;

/** Makes the functions that give a priced level its first traffic, so that the prices prove whatever it settles on. */
export function createStart(space: Workspace) {
  const { now, addSpare, addTraffic, gatherAtEntry, listUnsettled } = space;
  /** The cells from which a block's traffic could set out, and how much each would even out the excess. */
  const lanes = new Int32Array(new ArrayBuffer(16));
  const gains = new Int32Array(new ArrayBuffer(16));

  const excessOf = (cell: number) => (space.loads[cell] + space.loads[cell | EXIT]) | 0;

  const send = (cell: number, direction: number, amount: number): void => {
    const { loads, steps } = space;
    const next = cell + steps[direction];
    addTraffic(cell | EXIT, next, direction, amount);
    loads[cell | EXIT] -= amount;
    loads[next] += amount;
  };

  /** Lists the cells of a block from which two steps in `direction` run down the prices, the best last. */
  function findLanes(corner: number, direction: number): number {
    const { state, masks, steps } = space;
    const step = steps[direction];
    let count = 0;
    for (let quarter = 0; quarter < 4; quarter++) {
      const from = corner + ((quarter & 1) + (quarter >> 1) * now.width) * WORDS;
      const via = from + step;
      if ((((masks[from >> 2] & masks[via >> 2]) >> direction) & 1) === 0) continue;
      if (((state[from | EXIT] ^ ~state[via]) | (state[via | EXIT] ^ ~state[via + step])) !== 0) continue;
      const gain = excessOf(from) - excessOf(via + step);
      let at = count++;
      for (; at > 0 && gains[at - 1] > gain; at--) {
        lanes[at] = lanes[at - 1];
        gains[at] = gains[at - 1];
      }
      lanes[at] = from;
      gains[at] = gain;
    }
    return count;
  }

  /** Shares out what a block sends in one direction. What finds no lane stays behind as excess. */
  function inheritEdge(corner: number, direction: number, total: number): void {
    const step = space.steps[direction];
    for (let count = findLanes(corner, direction), amount = total; count > 0 && amount > 0; count--) {
      const share = (((amount + count - 1) | 0) / count) | 0;
      amount -= share;
      for (let cell = lanes[count - 1], leg = 0; leg < 2; leg++, cell += step) {
        send(cell, direction, share);
      }
    }
  }

  function inheritRow(firstBlock: number, { columns, down }: Level, firstCorner: number): void {
    const { masks, edges, steps } = space;
    for (let column = 0; column < columns; column++) {
      const block = firstBlock + column * WORDS;
      for (let mask = (masks[block >> 2] >> (IN_USE + 8)) & 255; mask !== 0; mask &= mask - 1) {
        const direction = firstDirection(mask);
        // An edge that a neighbor owns is west of the block, or in the row above.
        const neighbor = block + steps[direction] + (direction > 1 ? now.width * WORDS - down : 0);
        const total = Math.abs(edges[edgeIndex(block, neighbor, direction)]);
        inheritEdge(firstCorner + 2 * column * WORDS, direction, total);
      }
    }
  }

  /** A free cell is full if it is dearer than the pool, and empty if cheaper. At the same price it keeps its excess. */
  function fillFree(cell: number): void {
    const { state, loads, masks, endings } = space;
    const places = loads[cell | FREE_PLACES];
    const side = (masks[cell >> 2] >> (FREE_SIDE + EXIT)) & 1;
    const above = negatedIf(side, state[cell | side]) - now.poolPrice;
    const kept = Math.max(0, Math.min(places, excessOf(cell)));
    const ended = above > 0 ? places : above < 0 ? 0 : kept;
    loads[cell | side] -= ended;
    endings[cell >> 1] = places - ended;
    endings[(cell >> 1) + 1] = ended;
  }

  function obeyPrices(first: number, columns: number): void {
    const { state, loads, masks, tags, restingTags } = space;
    for (let cell = first; cell < first + columns * WORDS; cell += WORDS) {
      if (loads[cell | FREE_PLACES] !== 0) fillFree(cell);
      // A cell with a toll uses all its room.
      const forced = loads[cell | SPARE] & ((0 - state[cell] - state[cell | EXIT]) >> 31);
      loads[cell] -= forced;
      loads[cell | EXIT] += forced;
      const openings = masks[cell >> 2];
      addSpare(cell, 0 - forced);
      gatherAtEntry(cell);
      state[cell | HOPS] = 0;
      const unsettled = loads[cell] | loads[cell | EXIT];
      // A blocked cell counts as reached, so that no search looks for it.
      const isLive = isNonzero(openings | unsettled);
      tags[cell >> 2] = restingTags[cell >> 2] = tagOf(state[cell], state[cell | EXIT]) & (0 - isLive);
      if (unsettled !== 0) listUnsettled(cell);
    }
  }

  function resumeRow({ firstEdge, to, amount }: Traffic, { columns }: Level, row: number, first: number): void {
    const { state, steps } = space;
    for (let column = 0, at = row * columns, cell = first; column < columns; column++, at++, cell += WORDS) {
      for (let edge = firstEdge[at]; edge < firstEdge[at + 1]; edge++) {
        const toRow = (to[edge] / columns) | 0;
        const direction = directionOf(toRow - row, to[edge] - toRow * columns - column);
        if (state[cell | EXIT] === ~state[cell + steps[direction]]) send(cell, direction, amount[edge]);
      }
    }
  }

  /** Takes over what runs down the prices, of the traffic of an earlier solve. `start` must follow. */
  function resume(board: Level, traffic: Traffic): void {
    for (let row = 0; row < board.rows; row++) resumeRow(traffic, board, row, rowStart(board, row));
  }

  function start(level: Level, coarse: Level | undefined): void {
    if (now.hasFree) space.endings.fill(0, level.begin >> 1, level.end >> 1);
    for (let row = 0; coarse && row < coarse.rows; row++) {
      inheritRow(rowStart(coarse, row), coarse, rowStart(level, 2 * row));
    }
    for (let row = 0; row < level.rows; row++) obeyPrices(rowStart(level, row), level.columns);
  }

  return { start, resume, send, excessOf };
}
