/** Hands out arrays that are replaced, in their own object, whenever the sizes change. */
export type Allocator<Sizes> = <Arrays extends object>(allocate: (sizes: Sizes) => Arrays) => Arrays;

export interface Bounds<Sizes> {
  /**
   * Small jobs share a first allocation of this size. It must be modest, because a short job that begins by taking many
   * megabytes can make Node hang at exit: a background compile then waits for a garbage collection that never comes.
   */
  readonly least: Sizes;
  /** Up to here, memory stays allocated for the next job. */
  readonly kept: Sizes;
}

/**
 * Makes one solver serve every call. While a closure is the only one of its kind, and its arrays have never been
 * replaced, V8 compiles their addresses and lengths in as constants, which makes loops up to twice as fast. A function
 * gains only if it copies the arrays to locals before its loop.
 *
 * The arrays may be longer than a job needs, and hold what the last job left.
 */
export function reusable<Key extends string, Solver>(
  { least, kept }: Bounds<Record<Key, number>>,
  create: (allocator: Allocator<Record<Key, number>>) => Solver,
) {
  type Sizes = Record<Key, number>;
  const keys = Object.keys(least) as Key[];
  const fits = (sizes: Sizes, within: Sizes) => keys.every((key) => sizes[key] <= within[key]);
  const sizesBy = (sizeOf: (key: Key) => number) => Object.fromEntries(keys.map((key) => [key, sizeOf(key)])) as Sizes;

  /** Kept memory has room to spare, so that a like job fits in it too. */
  const roomFor = (needed: Sizes, held: Sizes) =>
    fits(needed, kept)
      ? sizesBy((key) => Math.max(held[key], least[key], 2 ** Math.ceil(Math.log2(needed[key]))))
      : needed;

  function createHolder(first: Sizes) {
    const renewals: (() => void)[] = [];
    const memory = { sizes: first };
    const solver = create((allocate) => {
      const arrays = allocate(first);
      renewals.push(() => Object.assign(arrays, allocate(memory.sizes)));
      return arrays;
    });
    function resize(sizes: Sizes): void {
      memory.sizes = sizes;
      for (const renew of renewals) renew();
    }
    return { solver, memory, resize };
  }

  let idle: ReturnType<typeof createHolder> | undefined;

  return <Result>(needed: Sizes, work: (solver: Solver) => Result): Result => {
    const holder = idle ?? createHolder(roomFor(needed, least));
    const { memory } = holder;
    // A progress callback may start another job, and a failed allocation leaves the arrays at odds.
    idle = undefined;
    if (!fits(needed, memory.sizes)) holder.resize(roomFor(needed, memory.sizes));
    try {
      return work(holder.solver);
    } finally {
      if (!fits(memory.sizes, kept)) holder.resize(sizesBy(() => 0));
      idle = holder;
    }
  };
}
