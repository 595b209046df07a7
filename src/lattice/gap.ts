import { inBatches } from "../tuning/batches.ts";
import { isPositive, negatedIf } from "../tuning/branch-free.ts";
import { freeNodeOf, HOPS, SPARE, WORDS } from "./layout.ts";
import type { Workspace } from "./workspace.ts";

/** The first lines that hold are ragged, and explain a jam badly. A clear one holds back this share of the excess. */
const CLEAR_SHARE = 0.25;
/** Only a long corridor has more, and would pay for them in memory at every pass. */
const MOST_LINES = 2 ** 14;

/**
 * Makes the function that finds a jam long before a search runs dry. Prices drift apart on the two sides of one, so it
 * tries every height as a line: can the excess above it get down through the room that is left on it? If not, it marks
 * those cells as a search would have left them, unreached, and returns true.
 */
export function createGapTest(space: Workspace): () => boolean {
  const { now } = space;
  /** For each line from `lowest` up, the excess just above it and the room on it. */
  const lines = { lowest: 0, excess: new Float64Array(0), room: new Float64Array(0) };

  /** The highest line that a node is above. An exit is one lower than it stands, since a step takes it down by one. */
  const lineOf = (node: number) => space.state[node] ^ (0 - ((node ^ now.entry) & 1));

  function addExcess(line: number, amount: number): void {
    const { lowest, excess } = lines;
    if (line >= lowest) excess[Math.min(line - lowest, excess.length - 1)] += amount;
  }

  function addRooms(from: number, to: number): void {
    const { state, loads } = space;
    const { lowest, room } = lines;
    const { entry } = now;
    for (let cell = from * WORDS; cell < to * WORDS; cell += WORDS) {
      const at = state[cell | entry] - lowest;
      if (at >>> 0 < room.length) room[at] += loads[cell | SPARE];
    }
  }

  function addVacancies(from: number, to: number): void {
    const { masks, endings } = space;
    for (let at = from; at < to; at++) {
      addExcess(lineOf(freeNodeOf(masks, at)), 0 - endings[(at << 1) | now.entry]);
    }
  }

  function forEachUnsettled(visit: (line: number, excess: number) => void): void {
    const { loads, unsettled } = space;
    for (let at = 0; at < 2 * now.unsettledCount; at++) {
      const node = unsettled[at >> 1] | (at & 1);
      if (loads[node] !== 0) visit(lineOf(node), loads[node]);
    }
  }

  /** Only a line among the unsettled nodes, or between them and the pool, can part them. False if they are too many. */
  function measureLines(): boolean {
    let highest = lineOf(space.unsettled[0]);
    let lowest = now.hasFree ? Math.min(highest, negatedIf(now.entry, now.poolPrice)) : highest;
    forEachUnsettled((line) => {
      lowest = Math.min(lowest, line);
      highest = Math.max(highest, line);
    });
    if (highest - lowest >= MOST_LINES) return false;
    lines.lowest = lowest;
    lines.excess = new Float64Array(highest - lowest + 1);
    lines.room = new Float64Array(highest - lowest + 1);
    forEachUnsettled(addExcess);
    inBatches(now.begin >> 2, now.end >> 2, addRooms);
    if (now.hasFree) inBatches(now.begin >> 2, now.end >> 2, addVacancies);
    return true;
  }

  function markAbove(from: number, to: number, line: number): void {
    const { state } = space;
    for (let cell = from * WORDS; cell < to * WORDS; cell += WORDS) {
      state[cell | HOPS] = now.staleHops - isPositive(line - lineOf(cell));
    }
  }

  return () => {
    if (!measureLines()) return false;
    let overflow = 0;
    let worst = 0;
    for (let at = lines.excess.length - 1, above = 0; at >= 0; at--) {
      above += lines.excess[at];
      if (above - lines.room[at] <= overflow) continue;
      overflow = above - lines.room[at];
      worst = at;
    }
    const isGrowing = overflow > now.overflow && overflow < CLEAR_SHARE * now.excess;
    now.overflow = overflow | 0;
    if (overflow === 0 || isGrowing) return false;
    inBatches(now.begin >> 2, now.end >> 2, markAbove, lines.lowest + worst);
    return true;
  };
}
