import { Heap } from "./heap.ts";
import type { FlowAllocator } from "./memory.ts";

export const EMPTY = -1;
const MAX_BUCKETS = 1 << 16;

const bucketsFor = (nodeCount: number) => Math.min(Math.max(nodeCount, 64), MAX_BUCKETS);

export type BucketQueue = ReturnType<typeof createBucketQueue>;

/**
 * Dial's queue for a search whose keys are whole, never fall, and stay below a horizon. When there are more keys
 * than buckets, a bucket takes a range of keys and is sorted by a heap as it comes up. A node may be queued again
 * with a lower key; it then comes out twice.
 */
export function createBucketQueue(allocator: FlowAllocator, labels: { readonly distance: Float64Array }) {
  const heap = new Heap();
  const lists = allocator(({ nodes, arcs }) => {
    heap.release();
    return {
      buckets: new Int32Array(bucketsFor(nodes)),
      /** Pairs of a node and the place of the next pair in its bucket. */
      links: new Int32Array(4 * arcs),
    };
  });
  let linkCount = 0;
  let bucketCount = 0;
  let bucket = 0;
  let bucketsPerKey = 1;

  return {
    reset(horizon: number, nodeCount: number): void {
      bucketsPerKey = 2 ** -Math.max(0, Math.ceil(Math.log2(horizon / bucketsFor(nodeCount))));
      bucketCount = Math.ceil(horizon * bucketsPerKey) | 0;
      lists.buckets.fill(EMPTY, 0, bucketCount);
      linkCount = bucket = heap.size = 0;
    },

    /** Queues a node under its distance, which must be above the last key taken. */
    add(node: number): void {
      const { buckets, links } = lists;
      const { distance } = labels;
      const index = (distance[node] * bucketsPerKey) | 0;
      if (index === bucket) {
        heap.push(distance[node], node);
        return;
      }
      links[linkCount] = node;
      links[linkCount + 1] = buckets[index];
      buckets[index] = linkCount;
      linkCount += 2;
    },

    /** Moves all the nodes with the least key to `into`, and returns how many they are. */
    takeLeast(into: Int32Array): number {
      const { buckets, links } = lists;
      const { distance } = labels;
      let count = 0;
      while (heap.size === 0 && count === 0) {
        let index = bucket + 1;
        while (index < bucketCount && buckets[index] === EMPTY) index++;
        if (index >= bucketCount) return 0;
        bucket = index;
        for (let link = buckets[index]; link !== EMPTY; link = links[link + 1]) {
          const node = links[link];
          if (bucketsPerKey === 1) into[count++] = node;
          else if (distance[node] * bucketsPerKey >= index) heap.push(distance[node], node);
        }
      }
      if (count > 0) return count;
      for (const least = heap.keys[0]; heap.size > 0 && heap.keys[0] === least;) into[count++] = heap.pop();
      return count;
    },
  };
}
