/*
 * Where costs do not matter, a few random arcs at each node of a dense network usually carry as much as all of them. So a maximum
 * flow is first sought on such a *skeleton*, which grows only where its cut is not one of the whole network.
 */
import { inBatches } from "../tuning/batches.ts";
import { type Graph, withArcs } from "./problem.ts";

/** A draw takes one arc from each lot of those that leave a node, and of those that enter it. */
const LOT_BITS = 2;
/** A sparser network is not worth a skeleton. */
const LEAST_DEGREE = 20;
/** Skeletons may take this share of the time that the whole network would, of which a draw takes the second. */
const MOST_SHARE = 0.35;
const DRAW_SHARE = 0.03;

/** Which end of a drawn arc a node may be. */
const TAIL = 1;
const HEAD = 2;

/** A number from 1 up, in step with no pattern among the arcs. */
function ticketOf(arc: number): number {
  const mixed = Math.imul(arc, 0x7feb352d);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 2) | 1;
}

export const wantsSkeleton = ({ nodeCount, tails }: Graph) => tails.length > LEAST_DEGREE * nodeCount;

export class Skeleton {
  readonly #whole: Graph;
  readonly #arcs: number[] = [];
  readonly #isDrawn: Uint8Array;
  readonly #roles: Uint8Array;
  /** The best ticket so far of each lot, followed by its arc. */
  readonly #lots: Int32Array;
  #shareTaken = 0;

  constructor(whole: Graph) {
    this.#whole = whole;
    this.#isDrawn = new Uint8Array(whole.tails.length);
    this.#roles = new Uint8Array(whole.nodeCount).fill(TAIL | HEAD);
    this.#lots = new Int32Array((4 * whole.nodeCount) << LOT_BITS);
    this.#draw();
  }

  /** The network of the arcs drawn so far. It is the whole one once skeletons have had their time. */
  network(): Graph {
    const whole = this.#whole;
    const arcs = this.#arcs;
    this.#shareTaken += DRAW_SHARE + arcs.length / whole.tails.length;
    return this.#shareTaken > MOST_SHARE ? whole : withArcs(whole, arcs);
  }

  /** Draws more of the arcs that leave a set of nodes. Returns false if none is left. */
  growOutOf(isInside: (node: number) => boolean): boolean {
    const before = this.#arcs.length;
    for (let node = 0; node < this.#roles.length; node++) this.#roles[node] = isInside(node) ? TAIL : HEAD;
    this.#draw();
    return this.#arcs.length > before;
  }

  #draw(): void {
    const lots = this.#lots.fill(0);
    inBatches(0, this.#isDrawn.length, (from, to) => this.#enter(from, to));
    for (let lot = 0; lot < lots.length; lot += 2) {
      const arc = lots[lot + 1];
      if (lots[lot] === 0 || this.#isDrawn[arc]) continue;
      this.#isDrawn[arc] = 1;
      this.#arcs.push(arc);
    }
  }

  #enter(from: number, to: number): void {
    const { tails, heads, capacities } = this.#whole;
    const roles = this.#roles;
    const lots = this.#lots;
    for (let arc = from; arc < to; arc++) {
      const tail = tails[arc];
      const head = heads[arc];
      if ((roles[tail] & TAIL) === 0 || (roles[head] & HEAD) === 0) continue;
      const ticket = ticketOf(arc);
      const lot = (ticket >> 8) & ((1 << LOT_BITS) - 1);
      const out = ((tail << LOT_BITS) | lot) << 2;
      const into = (((head << LOT_BITS) | lot) << 2) | 2;
      if ((ticket <= lots[out] && ticket <= lots[into]) || this.#isDrawn[arc] || capacities[arc] === 0) continue;
      if (ticket > lots[out]) {
        lots[out] = ticket;
        lots[out | 1] = arc;
      }
      if (ticket > lots[into]) {
        lots[into] = ticket;
        lots[into | 1] = arc;
      }
    }
  }
}
