/** How many edges bid against each other at a time: few enough that they stay in the cache. */
export const MOST_POLLED = 4096;

/** How many edges a change of one cell wakes. No cell of a grid has more; a graph's hub must not wake all of its own. */
export const MOST_WOKEN = 8;

/** What the steps of a round hand on. No batch outlasts a call, so all plans share it, and V8 compiles its addresses in. */
export const batch = {
  /** The edges that could swap now, each followed by its bid. */
  ready: /* @__PURE__ */ new Int32Array(2 * (MOST_WOKEN * MOST_POLLED + 1)),
  chosen: /* @__PURE__ */ new Int32Array(MOST_POLLED + 1),
  /** The lists of sleeping edges that wait for their cells to be as they are now. */
  lists: /* @__PURE__ */ new Int32Array(2 * MOST_POLLED + 1),
};
