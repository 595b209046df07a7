// Complete transport and assignment problems, which differ in how their costs come about.

const squaredDistance = (from, to) => from.reduce((sum, place, axis) => sum + (place - to[axis]) ** 2, 0);

/** Senders and receivers are points of so many `axes`. They ship one unit each, or `mostLoad` at most in each of four shipments. */
const matrix =
  (axes, mostLoad, costOf) =>
  ({ arc, ship, random, between }, size) => {
    const half = Math.round(Math.sqrt(size));
    const points = Array.from({ length: 2 * half }, () => Array.from({ length: axes }, random));
    for (let a = 0; a < half; a++) {
      for (let b = half; b < 2 * half; b++)
        arc(a, b, 4 * mostLoad, Math.round(1000 * costOf(points[a], points[b], random)));
      if (mostLoad === 1) ship(a, half + a, 1);
      else for (let k = 0; k < 4; k++) ship(a, half + between(0, half - 1), between(1, mostLoad));
    }
    return 2 * half;
  };

export const matrices = {
  /** No cost says anything of another. */
  uniform: matrix(1, 1, (_from, _to, random) => 10 * random()),
  /** Each plant has its own cost of making a unit, on top of the distance. */
  plants: matrix(3, 100, ([x, y, making], [toX, toY]) => 3 * making + Math.hypot(x - toX, y - toY)),
  /** Workers of different speeds take jobs of different sizes. */
  workers: matrix(1, 1, ([slowness], [size], random) => (0.5 + slowness) * (0.2 + size) * (1 + random() / 5)),
  /** The pairs with the greatest inner products. */
  scores: matrix(12, 1, (from, to) => -from.reduce((sum, place, axis) => sum + place * to[axis], 0)),
  /** A dark palette is matched to a light one. */
  palettes: matrix(
    3,
    1,
    (from, to) =>
      10 *
      squaredDistance(
        from.map((place) => place ** 2),
        to.map(Math.sqrt),
      ),
  ),
  /** Points in many dimensions, as the words of two texts are. */
  words: matrix(30, 100, (from, to) => Math.sqrt(squaredDistance(from, to))),
};
