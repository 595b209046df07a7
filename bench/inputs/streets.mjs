/** Calls `link` on every ordered pair of edge neighbors of a square grid. */
export function streets(side, link) {
  for (let v = 0; v < side * side; v++) {
    for (const w of [v % side > 0 ? v - 1 : -1, v - side]) {
      if (w < 0) continue;
      link(v, w);
      link(w, v);
    }
  }
}
