import type { FlowAllocator } from "./memory.ts";
import type { Tree } from "./tree.ts";

/** Each cycle takes two stamps. */
const LAST_STAMP = 2 ** 29 - 2;

/** The two sides of a cycle: flow comes down from the apex to the entering arc's tail, and goes up from its head. */
export const DOWN = 0;
export const UP = 1;

export type Cycle = ReturnType<typeof createCycle>;

/**
 * The cycle that an entering arc closes in the tree. It is climbed once and listed, since a later walk by `parent` would wait
 * for each load in turn.
 */
export function createCycle(allocator: FlowAllocator, tree: Tree) {
  const lists = allocator(({ nodes }) => ({
    /** The nodes of the two sides in turns, from the bottom. So a place's lowest bit is its side. */
    way: new Int32Array(2 * nodes + 2),
    /** Which side of which cycle last passed each node. */
    stamps: new Int32Array(nodes + 1),
  }));
  const state = { stamp: 0, apex: 0 };

  /** Climbs from both ends at once, until one meets the other's trail. Returns how many steps they took together. */
  function trace(tail: number, head: number): number {
    const { parent } = tree.nodes;
    const { way, stamps } = lists;
    const stamp = (state.stamp & LAST_STAMP) + 2;
    if (stamp < state.stamp) stamps.fill(0);
    state.stamp = stamp;
    for (let at = 0; ; at = (at + 2) | 0, tail = parent[tail], head = parent[head]) {
      way[at] = tail;
      way[at | UP] = head;
      if (stamps[tail] === (stamp | UP)) {
        state.apex = tail;
        return at;
      }
      stamps[tail] = stamp;
      if (stamps[head] === stamp) {
        state.apex = head;
        return at;
      }
      stamps[head] = stamp | UP;
    }
  }

  /** The place in `way` of the node under a side's tightest arc, or -1. Of equal ones it is the last in the flow's direction. */
  function tightestDown(): number {
    const { down } = tree.nodes;
    const { way } = lists;
    const { apex } = state;
    let least = Infinity;
    let tightest = -1;
    for (let at = DOWN; way[at] !== apex && least > 0; at = (at + 2) | 0) {
      if (down[way[at]] >= least) continue;
      least = down[way[at]];
      tightest = at;
    }
    return tightest;
  }

  function tightestUp(): number {
    const { up } = tree.nodes;
    const { way } = lists;
    const { apex } = state;
    let least = Infinity;
    let tightest = -1;
    for (let at = UP; way[at] !== apex; at = (at + 2) | 0) {
      if (up[way[at]] > least) continue;
      least = up[way[at]];
      tightest = at;
    }
    return tightest;
  }

  function sendUp(side: number, amount: number): void {
    const { up, down } = tree.nodes;
    const { way } = lists;
    const { apex } = state;
    for (let at = side, node = way[at]; node !== apex; at = (at + 2) | 0, node = way[at]) {
      down[node] += amount;
      up[node] -= amount;
    }
  }

  /** Adds to the sizes from a place up to the apex. */
  function grow(from: number, count: number): void {
    const { size } = tree.nodes;
    const { way } = lists;
    const { apex } = state;
    for (let at = from, node = way[at]; node !== apex; at = (at + 2) | 0, node = way[at]) size[node] += count;
  }

  return { lists, state, trace, tightestDown, tightestUp, sendUp, grow };
}
