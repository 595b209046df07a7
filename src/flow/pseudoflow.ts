import { Forest, NONE } from "./forest.ts";
import { moveLoad, type Residual, roomOf } from "./residual.ts";

/**
 * Hochbaum's pseudoflow method, highest label first. The nodes form a forest in which only roots hold loads. A holder hangs its
 * tree under a node whose label is one lower, and sends its load on to that node's root.
 *
 * When `way` is 1, a load is excess. When it is -1, a load is a lack of flow, and moves against the slots.
 */
export class Pseudoflow {
  /** About how many slots and nodes it has read. */
  work = 0;

  readonly #residual: Residual;
  readonly #way: number;
  /** Trees are joined only by slots that have this much to spare. */
  readonly #minSpare: number;
  readonly #forest: Forest;
  /** No node is fewer steps than its label from one that would take a load. Labels never fall on the way down a tree. */
  readonly #label: Int32Array;
  readonly #labelCounts: Int32Array;
  /** No slot before a node's current one leads to a lower label. */
  readonly #current: Int32Array;
  /** A queue of holders for each label. */
  readonly #firstHolder: Int32Array;
  readonly #lastHolder: Int32Array;
  readonly #nextHolder: Int32Array;
  /** Room for a list of nodes. */
  readonly #nodes: Int32Array;
  #highest = 0;

  constructor(residual: Residual, way: 1 | -1, minSpare: number) {
    const { nodeCount, first } = residual;
    this.#residual = residual;
    this.#way = way;
    this.#minSpare = minSpare;
    this.#forest = new Forest(residual);
    this.#label = new Int32Array(nodeCount).fill(nodeCount + 1);
    this.#labelCounts = new Int32Array(nodeCount + 2);
    this.#current = first.slice(0, nodeCount);
    this.#firstHolder = new Int32Array(nodeCount + 2).fill(NONE);
    this.#lastHolder = new Int32Array(nodeCount + 2);
    this.#nextHolder = new Int32Array(nodeCount);
    this.#nodes = new Int32Array(nodeCount);
  }

  /** Gives the first labels: each node's steps from one that would take a load, or 0 all over. It queues the holders. */
  begin(labels: "distances" | "flat"): void {
    const { nodeCount, first, target, twin } = this.#residual;
    const label = this.#label;
    const queue = this.#nodes;
    let size = 0;
    for (let node = 0; node < nodeCount; node++) {
      if (labels === "distances" && this.#loadOf(node) >= 0) continue;
      label[node] = 0;
      queue[size++] = node;
    }
    for (let at = 0; at < size; at++) {
      const node = queue[at];
      this.#labelCounts[label[node]]++;
      if (this.#loadOf(node) > 0) this.#enqueue(node);
      for (let slot = first[node], end = first[node + 1]; slot < end; slot++) {
        const other = target[slot];
        if (label[other] <= nodeCount || this.#isTooThin(twin[slot])) continue;
        label[other] = label[node] + 1;
        queue[size++] = other;
      }
    }
  }

  /** Gives one holder its turn. Returns false if none is left whose load could go anywhere. */
  serveHighest(): boolean {
    while (this.#highest >= 0 && this.#firstHolder[this.#highest] === NONE) this.#highest--;
    const level = this.#highest;
    if (level < 0) return false;
    const root = this.#firstHolder[level];
    this.#firstHolder[level] = this.#nextHolder[root];
    if (level > 0 && this.#labelCounts[level - 1] === 0) this.#retire(root);
    else this.#search(root, level);
    return true;
  }

  #loadOf(node: number): number {
    return this.#way * this.#residual.excess[node];
  }

  #isTooThin(slot: number): boolean {
    return roomOf(this.#residual, slot, this.#way) < this.#minSpare;
  }

  #enqueue(root: number): void {
    const level = this.#label[root];
    if (this.#firstHolder[level] === NONE) this.#firstHolder[level] = root;
    else this.#nextHolder[this.#lastHolder[level]] = root;
    this.#lastHolder[level] = root;
    this.#nextHolder[root] = NONE;
    if (level > this.#highest) this.#highest = level;
  }

  #relabel(node: number, level: number): void {
    this.#labelCounts[this.#label[node]]--;
    this.#labelCounts[level]++;
    this.#label[node] = level;
    this.#current[node] = this.#residual.first[node];
  }

  /** No node has the label below this tree's, so its load is shut in. */
  #retire(root: number): void {
    const count = this.#forest.dissolve(root, this.#nodes);
    for (let at = 0; at < count; at++) this.#relabel(this.#nodes[at], this.#residual.nodeCount + 1);
  }

  /** Looks for a way down from the nodes of a tree that have its root's label. Those that have none rise, children first. */
  #search(root: number, level: number): void {
    const forest = this.#forest;
    const { firstChild, nextSibling } = forest;
    for (let node = root; ;) {
      const slot = this.#findWayDown(node, level - 1);
      if (slot !== NONE) {
        forest.hang(node, slot);
        this.#drain(root);
        return;
      }
      let child = this.#firstAt(level, firstChild[node]);
      for (; child === NONE && node !== root; node = forest.parentOf(node)) {
        this.#relabel(node, level + 1);
        child = this.#firstAt(level, nextSibling[node]);
      }
      if (child === NONE) break;
      node = child;
    }
    this.#relabel(root, level + 1);
    this.#enqueue(root);
  }

  /** The first sibling with this label, from the given one on. */
  #firstAt(level: number, from: number): number {
    let node = from;
    for (; node !== NONE && this.#label[node] !== level; this.work++) node = this.#forest.nextSibling[node];
    return node;
  }

  #findWayDown(node: number, wanted: number): number {
    const { first, target } = this.#residual;
    const label = this.#label;
    const end = first[node + 1];
    let slot = this.#current[node];
    while (slot < end && (label[target[slot]] !== wanted || this.#isTooThin(slot))) slot++;
    this.work += slot - this.#current[node] + 1;
    this.#current[node] = slot;
    return slot < end ? slot : NONE;
  }

  /** Sends a node's load up its tree. Where a slot cannot take it all, the tree splits. */
  #drain(from: number): void {
    const forest = this.#forest;
    let node = from;
    let wasHolder = true;
    for (let slot = forest.up[node]; slot !== NONE && this.#loadOf(node) > 0; slot = forest.up[node]) {
      const parent = forest.parentOf(node);
      wasHolder = this.#loadOf(parent) > 0;
      if (moveLoad(this.#residual, node, slot, this.#way)) {
        forest.cut(node);
        this.#enqueue(node);
      }
      node = parent;
      this.work++;
    }
    if (!wasHolder && this.#loadOf(node) > 0) this.#enqueue(node);
  }
}
