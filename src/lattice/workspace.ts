import { COLUMN_STEP, ROW_STEP } from "../board/neighbors.ts";
import { Buckets } from "./buckets.ts";
import { EXCESS, edgeIndex, IN_USE, type Level, LISTED, MASKS, SPARE, WORDS } from "./layout.ts";

export type Workspace = ReturnType<typeof createWorkspace>;

/** The memory for boards whose levels have up to `capacity` cells in all. */
function allocate(capacity: number) {
  const tags = new Uint8Array(capacity + 1);
  return {
    capacity,
    state: new Int32Array(WORDS * capacity),
    /** The traffic, as in `SignedEdges`. */
    edges: new Int32Array(4 * capacity),
    /** For each free cell, how many more pieces may end on it, and how many do. */
    endings: new Int32Array(2 * capacity),
    tags,
    tagRows: new DataView(tags.buffer),
    /** The tags as they are between searches. */
    restingTags: new Uint8Array(capacity),
    /** The cells that have too many pieces or too few. */
    unsettled: new Int32Array(capacity),
    /** What the search has reached, in order: a cell, plus one bit for each of its sides. */
    queue: new Int32Array(3 * capacity),
    /** From here to `now.asideEnd`, the queue holds a second list. */
    asideBegin: 2 * capacity,
    /** The nodes that have excess. */
    holders: new Int32Array(2 * capacity),
  };
}

/**
 * The solver's memory, with the changes that every part makes to it. Each function takes the arrays that it needs from
 * here before its loop. V8 then compiles them in as constants, for as long as they have never been replaced.
 */
export function createWorkspace(capacity: number) {
  /** The distance in `state` to the neighbor in each direction. A buffer of its own gives it a fixed address. */
  const steps = new Int32Array(new ArrayBuffer(32));
  const buckets = new Buckets();
  /** Where the work on the current level stands. */
  const now = {
    begin: 0,
    end: 0,
    /** The cells in a padded row. */
    width: 0,
    hasFree: false,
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
    excess: 0,
    /** How far the last search went. */
    distance: 0,
    asideEnd: 0,
    /** How many more times the loads of this pass may back off. */
    retreats: 0,
  };

  function enter({ begin, end, down }: Level): void {
    for (let direction = 0; direction < 8; direction++) {
      steps[direction] = ROW_STEP[direction] * down + COLUMN_STEP[direction] * WORDS;
    }
    now.begin = begin;
    now.end = end;
    now.width = down >> 3;
    now.entry = now.rootHops = now.unsettledCount = now.reached = now.distance = 0;
  }

  /** Makes ready for a board whose levels take up `words`. */
  function clear(words: number, hasFree: boolean): void {
    const { state, edges, endings, tags, restingTags } = space;
    now.hasFree = hasFree;
    now.poolPrice = 0;
    buckets.clear();
    state.fill(0, 0, words);
    edges.fill(0, 0, words >> 1);
    tags.fill(0, 0, words >> 3);
    restingTags.fill(0, 0, words >> 3);
    if (hasFree) endings.fill(0, 0, words >> 2);
  }

  /**
   * Adds `amount` to the traffic between one side of a cell and the other side of its neighbor; a negative amount takes
   * pieces back. The masks follow the traffic so that a search visits only the directions in use.
   */
  const addTraffic = (node: number, neighbor: number, direction: number, amount: number): void => {
    const { state, edges } = space;
    const side = node & 1;
    const cell = node ^ side;
    const edge = edgeIndex(cell, neighbor, direction);
    const before = edges[edge];
    const after = (before + Math.imul(amount, (((direction ^ side) & 1) << 1) - 1)) | 0;
    const toggle = +(before === 0) | +(after === 0);
    edges[edge] = after;
    state[cell | MASKS] ^= toggle << (IN_USE + (side << 3) + direction);
    state[neighbor | MASKS] ^= toggle << (IN_USE + ((side ^ 1) << 3) + (direction ^ 1));
  };

  /** Where a cell has no toll, moves the excess or shortage at its exit to its entry, as far as its room allows. */
  const gatherAtEntry = (entry: number): void => {
    const { state } = space;
    const exit = entry ^ 1;
    if (((state[entry] + state[exit]) | 0) !== 0) return;
    const spare = (entry & -WORDS) | SPARE;
    const moved = Math.max(state[exit | EXCESS], (0 - state[spare]) | 0);
    state[exit | EXCESS] -= moved;
    state[entry | EXCESS] += moved;
    state[spare] += moved;
  };

  const listUnsettled = (cell: number): void => {
    const { state, unsettled } = space;
    if (state[cell | MASKS] & LISTED) return;
    state[cell | MASKS] |= LISTED;
    unsettled[now.unsettledCount++] = cell;
  };

  function resize(cells: number): void {
    Object.assign(space, allocate(cells));
  }

  const changes = { resize, enter, clear, addTraffic, gatherAtEntry, listUnsettled };
  const space = { ...allocate(capacity), steps, buckets, now, ...changes };
  return space;
}
