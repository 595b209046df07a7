/** Plays a round, given as `from, to, ...`, or takes it back. */
export function applyRound(occupied: Uint8Array, swaps: Int32Array, direction: "forward" | "back" = "forward"): void {
  // All pieces are lifted before any is set down, since one may enter the cell that another leaves.
  const leaving = direction === "forward" ? 0 : 1;
  for (let at = leaving; at < swaps.length; at += 2) occupied[swaps[at]] = 0;
  for (let at = 1 - leaving; at < swaps.length; at += 2) occupied[swaps[at]] = 1;
}
