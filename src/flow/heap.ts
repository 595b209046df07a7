/** A priority queue of nodes with four children to a parent. A node may be in it more than once. */
export class Heap {
  size = 0;
  keys = new Float64Array(64);
  nodes = new Int32Array(64);

  push(key: number, node: number): void {
    if (this.size === this.keys.length) this.grow();
    const { keys, nodes } = this;
    let at = this.size++;
    while (at > 0) {
      const parent = (at - 1) >> 2;
      if (keys[parent] <= key) break;
      keys[at] = keys[parent];
      nodes[at] = nodes[parent];
      at = parent;
    }
    keys[at] = key;
    nodes[at] = node;
  }

  /** Empties the heap and frees its memory. */
  release(): void {
    Object.assign(this, new Heap());
  }

  /** Removes the node with the least key, which is `keys[0]`. */
  pop(): number {
    const { keys, nodes } = this;
    const top = nodes[0];
    const size = --this.size;
    const key = keys[size];
    let at = 0;
    for (let child = 1; child < size; child = 4 * at + 1) {
      let least = child;
      for (let other = child + 1; other < child + 4 && other < size; other++) {
        if (keys[other] < keys[least]) least = other;
      }
      if (keys[least] >= key) break;
      keys[at] = keys[least];
      nodes[at] = nodes[least];
      at = least;
    }
    keys[at] = key;
    nodes[at] = nodes[size];
    return top;
  }

  private grow(): void {
    const { keys, nodes } = this;
    this.keys = new Float64Array(4 * keys.length);
    this.nodes = new Int32Array(4 * nodes.length);
    this.keys.set(keys);
    this.nodes.set(nodes);
  }
}
