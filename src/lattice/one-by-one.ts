import { firstDirection } from "../board/neighbors.ts";
import { createFirstPrices } from "./first-prices.ts";
import { CAME_BITS, type Level, SPARE, WORDS } from "./layout.ts";
import { createRoute } from "./route.ts";
import type { Settled } from "./settle.ts";
import { createSlack } from "./slack.ts";
import type { Workspace } from "./workspace.ts";

/** In a crowd, a piece that must search further waits for the others, whose searches raise the same cells. */
const TURNS_TO_WAIT = 16;
const FEWEST_TO_WAIT = 8;
/** A turn looks at the clock up to 256 times, and less often on a small board. */
const TICKS_PER_TURN_BITS = 8;
const CELLS_BETWEEN_TICKS = 2 ** 13;
/** Passes do better once the searches look at each cell this often: in a turn with waiting, or in the last one. */
const LOOKS_IN_A_TURN = 8;
const LOOKS_AT_LAST = 25;
/** On a small level, passes would not repay their compiling any sooner than this. */
const FEWEST_LOOKS = 30_000;
/** They also take over after a turn that left over this many waiting, and placed under this share, at this share of its looks. */
const MOST_TO_STALL = 40;
const LEAST_PLACED_SHARE = 0.2;
const COSTLY_SHARE = 0.125;
/** Free cells can hide a crowd from the first prices. So with this share of all left waiting, a cheaper turn is enough. */
const CROWD_SHARE = 0.125;
const COSTLY_SHARE_IN_CROWD = 0.04;
/** Patience grows with each million cells: the wide front of a pass then misses the cache far more than these searches do. */
const PATIENCE_BITS = 20;

/** Returns false once time is up. */
type Tick = (shareLeft: number) => boolean;

/** Makes the functions that fill a level's gaps one by one. */
export function createOneByOne(space: Workspace) {
  const { now } = space;
  const firstPrices = createFirstPrices(space);
  const route = createRoute(space);
  const slack = createSlack(space);

  /**
   * Prices a level. Returns how many swaps that proves, or `Infinity` if over `most` or a piece has no way. Passes can then
   * still start the level from the one above.
   */
  function begin(level: Level, coarse: Level | undefined, seekers: number, most: number): number {
    space.enter(level);
    if (now.hasFree) slack.open();
    const swaps = firstPrices(level, coarse, seekers, most);
    if (now.hasFree && swaps === Infinity) slack.close();
    return swaps;
  }

  /** Sends the pieces. A level that ends stuck is of no more use, but passes can go on with one that ends slow. */
  function finish(level: Level, tick?: Tick): Settled | "slow" {
    const end = takeTurns((level.end - level.begin) >> 2, tick);
    // The answer needs no exits, unless time ran backward.
    now.isMarked = end !== "slow" && level.begin === 0 && !now.hasFree;
    if (!now.isMarked) writeHeights(level);
    if (now.hasFree) slack.close();
    return end;
  }

  function takeTurns(cells: number, tick?: Tick): Settled | "slow" {
    const pieces = now.unsettledCount;
    const leastBatch = Math.ceil(CELLS_BETWEEN_TICKS / cells);
    const looksIfWaiting = Math.max(FEWEST_LOOKS, cells * LOOKS_IN_A_TURN);
    const patience = Math.max(1, cells >> PATIENCE_BITS);
    const turnsToWait = TURNS_TO_WAIT * patience;
    for (let turn = 0, left = pieces; left > 0; turn++, left = now.unsettledCount) {
      const mayWait = turn < turnsToWait && left > FEWEST_TO_WAIT;
      const batch = leastBatch + (left >> TICKS_PER_TURN_BITS);
      const looks = mayWait ? looksIfWaiting : Math.max(FEWEST_LOOKS, cells * LOOKS_AT_LAST);
      now.looksLeft = looks;
      now.unsettledCount = 0;
      for (let at = 0; at < left; at += batch) {
        if (tick && !tick((left - at + now.unsettledCount) / pieces)) return "stopped";
        if (!route(at, Math.min(at + batch, left), mayWait)) return "stuck";
        if (now.looksLeft < 0) return "slow";
      }
      if (now.unsettledCount <= MOST_TO_STALL * patience) continue;
      const isStalled = now.unsettledCount > (1 - LEAST_PLACED_SHARE / patience) * left || turn + 1 === turnsToWait;
      const isCrowd = now.hasFree && looksIfWaiting > FEWEST_LOOKS && now.unsettledCount > CROWD_SHARE * pieces;
      if (isStalled && looks - now.looksLeft > (isCrowd ? COSTLY_SHARE_IN_CROWD : COSTLY_SHARE) * looks) return "slow";
    }
    return "settled";
  }

  /** Turns a level's marks into heights. The searches left those of the exits implicit. */
  function writeHeights(level: Level): void {
    const { state, loads, masks, marks, steps } = space;
    for (let cell = level.begin; cell < level.end; cell += WORDS) {
      let exitPrice = marks[cell >> 2] >> CAME_BITS;
      state[cell] = exitPrice;
      // Only a full cell can have a toll.
      for (let open = loads[cell | SPARE] > 0 ? 0 : masks[cell >> 2] & 255; open !== 0; open &= open - 1) {
        exitPrice = Math.min(exitPrice, (marks[(cell + steps[firstDirection(open)]) >> 2] >> CAME_BITS) + 1);
      }
      state[cell | 1] = 0 - exitPrice;
    }
  }

  return { begin, finish };
}
