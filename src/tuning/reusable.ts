/** Makes an object of arrays, all of whose fields are made afresh whenever the sizes change. */
export type Allocator<Sizes> = <Arrays extends object>(allocate: (sizes: Sizes) => Arrays) => Arrays;

interface Bounds<Sizes> {
  /**
   * Small jobs share an allocation of this size. It must be modest, because a short job that begins by taking many
   * megabytes can make Node hang at exit: a background compile then waits for a garbage collection that never comes.
   */
  readonly least: Sizes;
  /** Up to here, memory stays allocated for the next job. */
  readonly kept: Sizes;
}

/** A loop shares memory up to this many times what is kept. Larger jobs spend little of their time on compiling. */
const SHARED_IN_LOOP = 16;

/**
 * Makes one solver serve every call. While a closure is the only one of its kind, V8 compiles its arrays' addresses and
 * lengths in as constants, which makes loops up to twice as fast. A function gains only if it copies the arrays to locals
 * before its loop.
 *
 * New arrays therefore mean a new compile, which can double a job's time. So only a lone large job frees its memory at once.
 * Those that follow it share theirs, until the program next yields.
 *
 * The arrays may be longer than a job needs, and hold what the last job left.
 */
export function reusable<Key extends string, Solver>(
  { least, kept }: Bounds<Record<Key, number>>,
  create: (allocator: Allocator<Record<Key, number>>) => Solver,
) {
  type Sizes = Record<Key, number>;
  const keys = Object.keys(least) as Key[];
  // Small jobs run this uncompiled, where a callback costs more than the loop.
  const fits = (sizes: Sizes, within: Sizes) => {
    for (let at = 0; at < keys.length; at++) if (sizes[keys[at]] > within[keys[at]]) return false;
    return true;
  };
  const sizesBy = (sizeOf: (key: Key) => number) => Object.fromEntries(keys.map((key) => [key, sizeOf(key)])) as Sizes;

  let idle: Holder<Sizes, Solver> | undefined;
  let mayStay = kept;

  /** Memory that stays has room to spare, so that a like job fits in it too. */
  const roomFor = (needed: Sizes, held: Sizes) =>
    fits(needed, mayStay)
      ? sizesBy((key) => Math.max(held[key], least[key], 2 ** Math.ceil(Math.log2(needed[key]))))
      : needed;

  /** Frees the memory unless it may stay. Returns whether it did. */
  function trim(): boolean {
    if (!idle || fits(idle.sizes, mayStay)) return false;
    idle.resize(sizesBy(() => 0));
    return true;
  }

  function beginLoop(): void {
    mayStay = sizesBy((key) => SHARED_IN_LOOP * kept[key]);
    queueMicrotask(() => {
      mayStay = kept;
      trim();
    });
  }

  return <Result>(needed: Sizes, work: (solver: Solver) => Result): Result => {
    const holder = idle ?? new Holder(roomFor(needed, least), create);
    // A progress callback may start another job, and a failed allocation leaves the arrays at odds.
    idle = undefined;
    if (!fits(needed, holder.sizes)) holder.resize(roomFor(needed, holder.sizes));
    try {
      return work(holder.solver);
    } finally {
      idle = holder;
      if (trim() && mayStay === kept) beginLoop();
    }
  };
}

/**
 * A solver and its memory. Each object inherits its arrays, and a resize gives it a new prototype. V8 then compiles the
 * new arrays in, whereas a field that has once been overwritten is never a constant again.
 */
class Holder<Sizes, Solver> {
  readonly solver: Solver;
  sizes: Sizes;
  readonly #objects = new Map<object, (sizes: Sizes) => object>();

  constructor(sizes: Sizes, create: (allocator: Allocator<Sizes>) => Solver) {
    this.sizes = sizes;
    this.solver = create((allocate) => {
      const arrays = Object.create(allocate(sizes));
      this.#objects.set(arrays, allocate);
      return arrays;
    });
  }

  resize(sizes: Sizes): void {
    this.sizes = sizes;
    for (const [arrays, allocate] of this.#objects) {
      const fresh = allocate(sizes);
      const stale = Object.getPrototypeOf(arrays);
      Object.setPrototypeOf(arrays, fresh);
      // V8 can hold on to an earlier prototype for as long as the object lives.
      for (const key of Object.keys(stale)) delete stale[key];
      // What a job has written hides the prototype's field, and may hold on to the caller's input.
      Object.assign(arrays, Object.fromEntries(Object.entries(fresh).filter(([key]) => Object.hasOwn(arrays, key))));
    }
  }
}
