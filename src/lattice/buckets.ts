/** A priority queue for small whole keys: one linked list a key, all in one growing array. */
export class Buckets {
  /** How many items are waiting. */
  size = 0;
  /** No item has a higher key. */
  top = 0;
  /** Where each key's list begins in `links`, or 0. Both start tiny, so that they grow before any code is compiled. */
  private heads = new Int32Array(1);
  /** Pairs of an item and the place of the next pair. */
  private links = new Int32Array(16);
  private used = 2;

  add(key: number, item: number): void {
    const at = this.used;
    if (key > this.top || at === this.links.length) this.grow(key);
    const { heads, links } = this;
    links[at] = item;
    links[at + 1] = heads[key];
    heads[key] = at;
    this.used += 2;
    this.size++;
  }

  /** Takes an item with this key, or gives -1. */
  take(key: number): number {
    const at = key > this.top ? 0 : this.heads[key];
    if (at === 0) return -1;
    this.heads[key] = this.links[at + 1];
    this.size--;
    return this.links[at];
  }

  clear(): void {
    for (let key = this.size > 0 ? this.top : -1; key >= 0; key--) this.heads[key] = 0;
    this.size = 0;
    this.top = 0;
    this.used = 2;
  }

  /** Empties the queue and frees its memory. */
  release(): void {
    Object.assign(this, new Buckets());
  }

  private grow(key: number): void {
    if (key > this.top) this.top = key;
    if (key >= this.heads.length) this.heads = enlarged(this.heads, 2 * key);
    if (this.used === this.links.length) this.links = enlarged(this.links, 4 * this.used);
  }
}

function enlarged(values: Int32Array, length: number): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(length);
  larger.set(values);
  return larger;
}
