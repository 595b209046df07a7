import { firstDirection } from "../board/neighbors.ts";
import type { Clock } from "../clock.ts";
import { isPositive } from "../tuning/branch-free.ts";
import { createBackward } from "./backward.ts";
import { WORDS } from "./layout.ts";
import { createRoute, entryTagOf, UNREACHED_BIT } from "./route.ts";
import { directionsWith, tagsAfter, tagsBefore } from "./tags.ts";
import type { Workspace } from "./workspace.ts";

/** Passes are slower for this few pieces, unless they share long corridors. */
const FEW_PIECES = 24;
/** So they are for more pieces, if the steps from each to its nearest gap add up to this few. */
const fewSteps = (cells: number) => Math.min(Math.ceil(14 * Math.sqrt(cells)), 1000);
/** Passes would have finished well before the searches have looked at each cell this often. */
const LOOKS_PER_CELL = 60;
/** In a crowd, a piece that must search further waits for the others, whose searches raise the same cells. */
const TURNS_TO_WAIT = 4;
const FEWEST_TO_WAIT = 8;
/** On a small board many pieces go between two looks at the clock. */
const WORDS_BETWEEN_TICKS = 2 ** 15;

/**
 * A board that is declined is as it was. One that is given up must be read again. A board with no plan ends in one of
 * those ways, because passes find a smaller region to explain it.
 */
type End = "settled" | "stopped" | "declined" | "given up";

/** Makes the function that fills a board's `gaps` one by one, where that is likely to be faster than passes. */
export function createOneByOne(space: Workspace): (gaps: number, clock: Clock) => End {
  const { now } = space;
  const route = createRoute(space);
  const { turnAround, turnPricesBack } = createBackward(space);

  /**
   * Prices each cell at its steps from the nearest gap, and lists the pieces in that order. Returns false if one has
   * no way, or as soon as their steps must come to more than `most`.
   */
  function priceByDistance(pieces: number, most: number): boolean {
    const { state, loads, masks, tags, tagRows, steps, queue, unsettled } = space;
    const { width, end } = now;
    let reached = 0;
    for (let cell = 0; cell < end; cell += WORDS) {
      const isGap = loads[cell] >>> 31;
      queue[reached] = cell;
      reached += isGap;
      tags[cell >> 2] = entryTagOf(0) & (0 - isGap);
    }
    let listed = 0;
    for (let at = 0, price = 0, total = 0; at < reached; at++) {
      const cell = queue[at];
      total += (state[cell] - price) * (pieces - listed);
      if (total > most) return false;
      price = state[cell];
      unsettled[listed] = cell;
      listed += isPositive(loads[cell]);
      const before = tagsBefore(tagRows, cell >> 2, width);
      const priced = directionsWith(before, tagsAfter(tagRows, cell >> 2, width), UNREACHED_BIT);
      for (let mask = masks[cell >> 2] & 255 & ~priced; mask !== 0; mask &= mask - 1) {
        const next = cell + steps[firstDirection(mask)];
        tags[next >> 2] = entryTagOf(price + 1);
        state[next] = price + 1;
        queue[reached++] = next;
      }
    }
    return listed === pieces;
  }

  function sendAll(pieces: number, mostSteps: number, clock: Clock): End {
    if (!priceByDistance(pieces, mostSteps)) {
      space.state.fill(0, 0, now.end);
      return "declined";
    }
    now.looksLeft = LOOKS_PER_CELL * (now.end >> 2);
    const batch = Math.ceil(WORDS_BETWEEN_TICKS / now.end);
    for (let turn = 0, left = pieces; left > 0; turn++, left = now.unsettledCount) {
      const mayWait = turn < TURNS_TO_WAIT && left > FEWEST_TO_WAIT;
      now.unsettledCount = 0;
      for (let at = 0; at < left; at += batch) {
        if (!clock.tick(1 - (left - at + now.unsettledCount) / pieces)) return "stopped";
        if (!route(at, Math.min(at + batch, left), mayWait)) return "given up";
      }
    }
    return "settled";
  }

  return (gaps, clock) => {
    const cells = now.end >> 2;
    const mostSteps = gaps <= FEW_PIECES ? 2 * cells : fewSteps(cells);
    if (gaps > mostSteps) return "declined";
    if (!now.hasFree) return sendAll(gaps, mostSteps, clock);
    if (!turnAround()) return "declined";
    const end = sendAll(gaps, mostSteps, clock);
    if (end === "settled") turnPricesBack();
    return end === "declined" ? "given up" : end;
  };
}
