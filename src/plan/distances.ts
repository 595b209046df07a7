import type { Traffic } from "../board/outcome.ts";
import { edgeOrigins } from "./traffic.ts";

/** More steps than any board has. */
export const FAR = 2 ** 28;

/** Distances along traffic. It has no cycle, so one pass over its edges in order finds each kind. */
export class Distances {
  /** The cell that each edge leaves. */
  readonly from: Int32Array;
  /** 1 where a piece ends, else 0. */
  readonly end: Uint8Array;
  readonly #to: Int32Array;
  readonly #order: Int32Array;

  constructor(start: Uint8Array, traffic: Traffic) {
    const { to, amount } = traffic;
    const from = edgeOrigins(traffic);
    const end = new Uint8Array(start);
    for (let edge = 0; edge < to.length; edge++) {
      // Bytes wrap, but each cell's total is 0 or 1.
      end[from[edge]] -= amount[edge];
      end[to[edge]] += amount[edge];
    }
    this.from = from;
    this.end = end;
    this.#to = to;
    this.#order = edgesInOrder(traffic, from);
  }

  /** For each cell, the steps from the nearest cell upstream where `layer` is `value`. */
  upstream(layer: Uint8Array, value: 0 | 1): Int32Array {
    return spread(layer, value, this.#order, this.from, this.#to);
  }

  /** For each cell, the steps to the nearest cell downstream where `layer` is `value`. */
  downstream(layer: Uint8Array, value: 0 | 1): Int32Array {
    return spread(layer, value, this.#order.toReversed(), this.#to, this.from);
  }
}

/** The edges, each after all the edges into the cell that it leaves. */
function edgesInOrder({ firstEdge, to }: Traffic, from: Int32Array): Int32Array {
  const edgesIn = new Int32Array(firstEdge.length - 1);
  for (let edge = 0; edge < to.length; edge++) edgesIn[to[edge]]++;
  const order = new Int32Array(to.length);
  let count = 0;
  for (let seed = 0, next = 0; seed < to.length; seed++) {
    const first = from[seed];
    if (edgesIn[first] !== 0) continue;
    order[count++] = seed;
    // Going on at once from each cell keeps the order local, which suits the cache.
    for (; next < count; next++) {
      const cell = to[order[next]];
      if (--edgesIn[cell] > 0 || cell > first) continue;
      for (let edge = firstEdge[cell]; edge < firstEdge[cell + 1]; edge++) order[count++] = edge;
    }
  }
  return order;
}

function spread(layer: Uint8Array, value: number, order: Int32Array, from: Int32Array, to: Int32Array): Int32Array {
  const steps = new Int32Array(layer.length);
  for (let cell = 0; cell < steps.length; cell++) steps[cell] = (layer[cell] ^ value) * FAR;
  for (let index = 0; index < order.length; index++) {
    const edge = order[index];
    steps[to[edge]] = Math.min(steps[to[edge]], steps[from[edge]] + 1);
  }
  return steps;
}
