import { inBatches } from "./batches.ts";
import { FREE_SIDE, HOPS, SPARE, WORDS } from "./layout.ts";
import type { Workspace } from "./workspace.ts";

/**
 * Makes the function that looks for a jam long before a search runs dry. Prices drift apart on the two sides of one,
 * so it tries every height as the line: can the excess from there up get down through the room that is left on it?
 * If not, it marks those cells as a search would have left them, unreached, and returns true.
 */
export function createGapTest(space: Workspace): () => boolean {
  const { now } = space;
  /** Summed from the top down to a line, this is what cannot cross it. The first place is for all that is too low. */
  const ledger = { lowest: 0, entries: new Float64Array(0) };

  /** The highest line that a node is above. An exit is one lower than it stands, since a step takes it down by one. */
  const lineOf = (node: number) => space.state[node] ^ (0 - ((node ^ now.entry) & 1));

  function enter(line: number, amount: number): void {
    const { lowest, entries } = ledger;
    entries[Math.max(0, Math.min(line - lowest, entries.length - 1))] += amount;
  }

  function enterRoom(from: number, to: number): void {
    const { state, loads, masks, endings } = space;
    for (let cell = from * WORDS; cell < to * WORDS; cell += WORDS) {
      const line = state[cell | now.entry];
      enter(line, 0 - loads[cell | SPARE]);
      enter(line - 1, loads[cell | SPARE]);
      if (!now.hasFree) continue;
      enter(lineOf(cell | ((masks[cell >> 2] >> (FREE_SIDE + 1)) & 1)), 0 - endings[(cell >> 1) | now.entry]);
    }
  }

  function forEachUnsettled(visit: (line: number, excess: number) => void): void {
    const { loads, unsettled } = space;
    for (let at = 0; at < 2 * now.unsettledCount; at++) {
      const node = unsettled[at >> 1] | (at & 1);
      visit(lineOf(node), loads[node]);
    }
  }

  function openLedger(): void {
    let lowest = now.hasFree ? Math.imul(now.poolPrice, 1 - 2 * now.entry) : Infinity;
    let highest = -Infinity;
    forEachUnsettled((line) => {
      lowest = Math.min(lowest, line);
      highest = Math.max(highest, line);
    });
    ledger.lowest = lowest - 1;
    ledger.entries = new Float64Array(highest - lowest + 2);
  }

  function markFrom(from: number, to: number, line: number): void {
    const { state } = space;
    for (let cell = from * WORDS; cell < to * WORDS; cell += WORDS) {
      state[cell | HOPS] = now.staleHops - +(lineOf(cell) < line);
    }
  }

  return () => {
    openLedger();
    forEachUnsettled(enter);
    inBatches(now.begin >> 2, now.end >> 2, enterRoom, 0);
    for (let at = ledger.entries.length - 1, overflow = 0; at > 0; at--) {
      overflow += ledger.entries[at];
      if (overflow <= 0) continue;
      inBatches(now.begin >> 2, now.end >> 2, markFrom, ledger.lowest + at);
      return true;
    }
    return false;
  };
}
