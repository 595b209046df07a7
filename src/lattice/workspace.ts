import { stepOf } from "../board/neighbors.ts";
import { isZero, negatedIf } from "../tuning/branch-free.ts";
import type { Allocator } from "../tuning/reusable.ts";
import { Buckets } from "./buckets.ts";
import { edgeIndex, HAS_SPARE, IN_USE, type Level, LISTED, SPARE, WORDS } from "./layout.ts";

export type Workspace = ReturnType<typeof createWorkspace>;

/** The memory for boards whose levels have up to this many cells in all. `layout.ts` describes the first three. */
function allocate({ cells }: { cells: number }) {
  const tags = new Uint8Array(cells + 1);
  const endings = new Int32Array(2 * cells);
  const queue = new Int32Array(3 * cells);
  const holders = new Int32Array(2 * cells);
  return {
    /** The words that the last board used. New memory is left alone, since a thin board never touches its padding. */
    usedWords: 0,
    state: new Int32Array(WORDS * cells),
    loads: new Int32Array(WORDS * cells),
    masks: new Int32Array(cells),
    /** The traffic, as in `SignedEdges`. */
    edges: new Int32Array(4 * cells),
    /** For each free cell of a level in passes, how many more pieces may end on it, and how many do. */
    endings,
    /**
     * Pieces that go one by one need no endings, and keep their prices there: in a quarter of the cache that `state` would take.
     * A level's entries have one place a cell, and its exits lie `end >> 2` further on.
     */
    marks: endings,
    tags,
    tagRows: new DataView(tags.buffer),
    /** The tags as they are between searches. */
    restingTags: new Uint8Array(cells),
    /** The cells that have too many pieces or too few. */
    unsettled: new Int32Array(cells),
    /** What the search has reached, in order: a cell, plus one bit for each of its sides. */
    queue,
    /** From here to `now.asideEnd`, the queue holds a second list. */
    asideBegin: 2 * cells,
    /** A single piece's search stacks its nodes in the queue from here, both up and down. */
    stackFloor: cells,
    /** The nodes that have excess. */
    holders,
    /** Fronts are found between searches, in their memory. A cell's rank is its place in the queue, and indexes the other three. */
    ranks: holders,
    leaders: holders.subarray(cells),
    frontSizes: queue.subarray(cells),
    surpluses: queue.subarray(2 * cells),
  };
}

/** The solver's memory, with the changes that every part makes to it. */
export function createWorkspace(allocator: Allocator<{ cells: number }>) {
  const buckets = new Buckets();
  const arrays = allocator((sizes) => {
    buckets.release();
    return allocate(sizes);
  });
  /** The distance in `state` to the neighbor in each direction. A buffer of its own gives it a fixed address. */
  const steps = new Int32Array(new ArrayBuffer(32));
  /** Where the work on the current level stands. */
  const now = {
    begin: 0,
    end: 0,
    /** The cells in a padded row. */
    width: 0,
    hasFree: false,
    hasWalls: false,
    /** How many cells of the board are not blocked. */
    openCells: 0,
    /** As in `Task`. */
    isBackward: false,
    slack: 0,
    /** Whether the level's prices are in the marks alone. */
    isMarked: false,
    /** Whether any cell's room could bind. */
    hasLimits: false,
    /** The price of ending on a free cell. */
    poolPrice: 0,
    /** The side by which pieces enter: 0, or 1 while time runs backward. */
    entry: 0,
    /** Each search counts hops from a lower number than the last, so older counts need no clearing. */
    rootHops: 0,
    /** Hops from here up are older than the last search. */
    staleHops: 0,
    unsettledCount: 0,
    reached: 0,
    holderCount: 0,
    /** How many of the holders, from the first on, the search has reached. */
    found: 0,
    /** Never read, but it keeps the compiler from dropping the loads. */
    prefetched: 0,
    /** The holders' total. */
    excess: 0,
    /** Whether this pass's loads may end on free cells. */
    mayEnd: false,
    /** How far the search has gone. */
    distance: 0,
    /** The most excess that a line of prices was last seen to hold back. */
    overflow: 0,
    asideEnd: 0,
    /** Where the rim of a single piece's search begins in the queue. */
    rim: 0,
    /** How many more times the loads of this pass may back off. */
    retreats: 0,
    /** How many more nodes the searches for single pieces may look at. */
    looksLeft: 0,
  };

  function enter({ begin, end, down }: Level): void {
    if (now.width !== down >> 2) {
      for (let direction = 0; direction < 8; direction++) steps[direction] = stepOf(direction, down >> 2) * WORDS;
    }
    now.isMarked = false;
    now.begin = begin;
    now.end = end;
    now.width = down >> 2;
    now.entry = now.rootHops = now.unsettledCount = now.reached = now.distance = now.overflow = 0;
  }

  function erase(begin: number, end: number): void {
    const { state, loads, masks, edges, endings, tags, restingTags } = arrays;
    state.fill(0, begin, end);
    loads.fill(0, begin, end);
    edges.fill(0, begin, end);
    masks.fill(0, begin >> 2, end >> 2);
    tags.fill(0, begin >> 2, end >> 2);
    restingTags.fill(0, begin >> 2, end >> 2);
    endings.fill(0, begin >> 1, end >> 1);
  }

  /** Makes ready for a board whose levels take up `neededWords`. */
  function clear(neededWords: number, hasFree: boolean): void {
    const words = arrays.usedWords;
    arrays.usedWords = neededWords;
    now.poolPrice = 0;
    now.hasLimits = false;
    buckets.clear();
    erase(0, words);
    now.hasFree = hasFree;
  }

  /**
   * Adds `amount` to the traffic between one side of a cell and the other side of its neighbor; a negative amount takes
   * pieces back. The masks follow the traffic so that a search visits only the directions in use.
   */
  const addTraffic = (node: number, neighbor: number, direction: number, amount: number): void => {
    const { masks, edges } = arrays;
    const side = node & 1;
    const cell = node ^ side;
    const edge = edgeIndex(cell, neighbor, direction);
    const before = edges[edge];
    const after = (before + negatedIf(~(direction ^ side) & 1, amount)) | 0;
    const toggle = isZero(before) | isZero(after);
    edges[edge] = after;
    masks[cell >> 2] ^= toggle << (IN_USE + (side << 3) + direction);
    masks[neighbor >> 2] ^= toggle << (IN_USE + ((side ^ 1) << 3) + (direction ^ 1));
  };

  /** The masks follow the spare room, so that a search need not read the loads. */
  const addSpare = (cell: number, amount: number): void => {
    const { loads, masks } = arrays;
    const spare = (loads[cell | SPARE] + amount) | 0;
    loads[cell | SPARE] = spare;
    masks[cell >> 2] = (masks[cell >> 2] & ~HAS_SPARE) | (((0 - spare) >> 31) & HAS_SPARE);
  };

  /** Where a cell has no toll, moves the excess or shortage at its exit to its entry, as far as its room allows. */
  const gatherAtEntry = (entry: number): void => {
    const { state, loads } = arrays;
    const exit = entry ^ 1;
    if (((state[entry] + state[exit]) | 0) !== 0) return;
    const cell = entry & -WORDS;
    const moved = Math.max(loads[exit], (0 - loads[cell | SPARE]) | 0);
    loads[exit] -= moved;
    loads[entry] += moved;
    addSpare(cell, moved);
  };

  const listUnsettled = (cell: number): void => {
    const { masks, unsettled } = arrays;
    if (masks[cell >> 2] & LISTED) return;
    masks[cell >> 2] |= LISTED;
    unsettled[now.unsettledCount++] = cell;
  };

  return Object.assign(arrays, {
    steps,
    buckets,
    now,
    enter,
    erase,
    clear,
    addSpare,
    addTraffic,
    gatherAtEntry,
    listUnsettled,
  });
}
