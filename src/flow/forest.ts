import type { Residual } from "./residual.ts";

export const NONE = -1;

/** Trees of a residual network's nodes, which are cut and joined along its slots. Each node starts as a tree by itself. */
export class Forest {
  /** The slot from a node to its parent. */
  readonly up: Int32Array;
  readonly firstChild: Int32Array;
  readonly nextSibling: Int32Array;
  readonly #previousSibling: Int32Array;
  readonly #residual: Residual;

  constructor(residual: Residual) {
    this.up = new Int32Array(residual.nodeCount).fill(NONE);
    this.firstChild = this.up.slice();
    this.nextSibling = this.up.slice();
    this.#previousSibling = this.up.slice();
    this.#residual = residual;
  }

  parentOf(node: number): number {
    return this.#residual.target[this.up[node]];
  }

  /** Makes a root of a node that has a parent. */
  cut(node: number): void {
    const before = this.#previousSibling[node];
    const after = this.nextSibling[node];
    if (before === NONE) this.firstChild[this.parentOf(node)] = after;
    else this.nextSibling[before] = after;
    if (after !== NONE) this.#previousSibling[after] = before;
    this.up[node] = NONE;
  }

  /** Turns a tree over so that `top` is its root, and hangs it from another by one of that node's slots. */
  hang(top: number, slot: number): void {
    const { target, twin } = this.#residual;
    let node = top;
    let newUp = slot;
    for (let oldUp = this.up[node]; oldUp !== NONE; oldUp = this.up[node]) {
      this.cut(node);
      this.#join(node, newUp);
      node = target[oldUp];
      newUp = twin[oldUp];
    }
    this.#join(node, newUp);
  }

  /** Makes each node of a root's tree a tree by itself. Lists them in `nodes`, and counts them. */
  dissolve(root: number, nodes: Int32Array): number {
    const { up, firstChild, nextSibling } = this;
    let count = 0;
    nodes[count++] = root;
    for (let at = 0; at < count; at++) {
      const node = nodes[at];
      for (let child = firstChild[node]; child !== NONE; child = nextSibling[child]) nodes[count++] = child;
      up[node] = firstChild[node] = NONE;
    }
    return count;
  }

  #join(root: number, slot: number): void {
    const parent = this.#residual.target[slot];
    const sibling = this.firstChild[parent];
    this.up[root] = slot;
    this.#previousSibling[root] = NONE;
    this.nextSibling[root] = sibling;
    if (sibling !== NONE) this.#previousSibling[sibling] = root;
    this.firstChild[parent] = root;
  }
}
