import { COLUMN_STEP, ROW_STEP } from "../board/neighbors.ts";
import type { SignedEdges } from "../plan/grid-traffic.ts";
import { Buckets } from "./buckets.ts";
import type { Terrain } from "./terrain.ts";

export const LAYOUT = {
  WORDS: 8,
  /** Added to a cell. */
  SPARE: 6,
  MASKS: 7,
  /** Added to a node. */
  HOPS: 2,
  EXCESS: 4,
  /** In the masks: above the open directions, a byte for each side says in which directions it has traffic. */
  IN_USE: 8,
  /** In the masks: a bit for each side says whether pieces may end there. */
  FREE_SIDE: 24,
  /** In the masks: set while the cell is in the list of unsettled ones. */
  LISTED: 1 << 26,
} as const;

const { WORDS, SPARE, MASKS, EXCESS, IN_USE, LISTED } = LAYOUT;

/** The state of the solver on one terrain. */
export interface Level {
  readonly terrain: Terrain;
  /** The cells in a padded row. */
  readonly width: number;
  readonly state: Int32Array;
  /** The distance in `state` to the neighbor in each direction. */
  readonly steps: Int32Array;
  readonly edges: SignedEdges;
  readonly tags: Uint8Array;
  readonly tagRows: DataView;
  /** For each free cell, how many more pieces may end on it, and how many do. Mirroring swaps the two. */
  readonly endings: Int32Array | undefined;
  /** The price of ending on a free cell. */
  poolPrice: number;
  /** The side of a cell by which pieces enter: 0, or 1 while time runs backward. */
  entry: number;
  readonly unsettled: Int32Array;
  unsettledCount: number;
  readonly queue: Int32Array;
  reached: number;
  readonly holders: Int32Array;
  holderCount: number;
  found: number;
  rootHops: number;
  readonly buckets: Buckets;
}

export function emptyLevel(terrain: Terrain): Level {
  const cells = terrain.open.length;
  const width = terrain.columns + 2;
  const steps = new Int32Array(8);
  for (let direction = 0; direction < 8; direction++) {
    steps[direction] = (ROW_STEP[direction] * width + COLUMN_STEP[direction]) * WORDS;
  }
  const tags = new Uint8Array(cells + 1);
  return {
    terrain,
    width,
    state: new Int32Array(WORDS * cells),
    steps,
    edges: new Int32Array(4 * cells),
    tags,
    tagRows: new DataView(tags.buffer),
    endings: terrain.free && new Int32Array(2 * cells),
    poolPrice: 0,
    entry: 0,
    unsettled: new Int32Array(cells),
    unsettledCount: 0,
    queue: new Int32Array(2 * cells),
    reached: 0,
    holders: new Int32Array(2 * cells),
    holderCount: 0,
    found: 0,
    rootHops: 0,
    buckets: new Buckets(),
  };
}

/** Where the traffic between `cell` and its `neighbor` in `direction` is kept in `edges`. */
export const edgeIndex = (cell: number, neighbor: number, direction: number) =>
  (((cell + ((neighbor - cell) & -(direction & 1))) >> 1) + (direction >> 1)) | 0;

/**
 * Adds `amount` to the traffic between one side of a cell and the other side of its neighbor; a negative amount takes
 * pieces back. The masks follow the traffic so that a search visits only the directions in use.
 */
export function addTraffic(
  { state, edges }: Level,
  node: number,
  neighbor: number,
  direction: number,
  amount: number,
): void {
  const side = node & 1;
  const cell = node ^ side;
  const edge = edgeIndex(cell, neighbor, direction);
  const before = edges[edge];
  const after = (before + Math.imul(amount, (((direction ^ side) & 1) << 1) - 1)) | 0;
  edges[edge] = after;
  if (before !== 0 && after !== 0) return;
  state[cell | MASKS] ^= 1 << (IN_USE + (side << 3) + direction);
  state[neighbor | MASKS] ^= 1 << (IN_USE + ((side ^ 1) << 3) + (direction ^ 1));
}

/** Where a cell has no toll, moves the excess or shortage at its exit to its entry, as far as its room allows. */
export function gatherAtEntry(state: Int32Array, entry: number): void {
  const exit = entry ^ 1;
  if (state[entry] + state[exit] !== 0) return;
  const spare = (entry & -WORDS) | SPARE;
  const moved = Math.max(state[exit | EXCESS], (0 - state[spare]) | 0);
  state[exit | EXCESS] -= moved;
  state[entry | EXCESS] += moved;
  state[spare] += moved;
}

/** Lists a cell that has too many pieces or too few, once. */
export function listUnsettled(level: Level, cell: number): void {
  if (level.state[cell | MASKS] & LISTED) return;
  level.state[cell | MASKS] |= LISTED;
  level.unsettled[level.unsettledCount++] = cell;
}
