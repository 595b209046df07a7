// Seeded benchmark networks in DIMACS format, each with about ARCS arcs.
import { matrices } from "./matrices.mjs";
import { mixed } from "./mixed.mjs";
import { models } from "./models.mjs";
import { seeded } from "./random.mjs";
import { streets } from "./streets.mjs";

function draft(seed) {
  const random = seeded(seed);
  const between = (low, high) => low + Math.floor(random() * (high - low + 1));
  const supplies = new Map();
  const arcs = [];
  return {
    random,
    between,
    arc: (tail, head, capacity, cost) => arcs.push(`a ${tail + 1} ${head + 1} 0 ${capacity} ${cost}`),
    ship(from, to, amount) {
      supplies.set(from, (supplies.get(from) ?? 0) + amount);
      supplies.set(to, (supplies.get(to) ?? 0) - amount);
    },
    text: (nodes) =>
      [`p min ${nodes} ${arcs.length}`]
        .concat(
          [...supplies].map(([node, amount]) => `n ${node + 1} ${amount}`),
          arcs,
          "",
        )
        .join("\n"),
  };
}

/** Each family fills a draft and returns its number of nodes. */
export const families = {
  /** Degree 8, costs to 10,000, capacities to 1,000, sqrt(n) depots: the shape of NETGEN-8. */
  sparse({ arc, ship, between }, size) {
    const nodes = Math.round(size / 8);
    const depots = Math.round(Math.sqrt(nodes));
    for (let v = 0; v < nodes; v++) {
      arc(v, (v + 1) % nodes, 1000 * depots, 10_000);
      for (let k = 0; k < 7; k++) arc(v, (v + between(1, nodes - 1)) % nodes, between(1, 1000), between(1, 10_000));
    }
    for (let k = 0; k < depots; k++) ship(between(0, nodes - 1), between(0, nodes - 1), 1000);
    return nodes;
  },
  /** Every supplier to every customer, at squared distance in the plane. */
  transport({ arc, ship, random, between }, size) {
    const half = Math.round(Math.sqrt(size));
    const at = Array.from({ length: 2 * half }, () => [1000 * random(), 1000 * random()]);
    for (let a = 0; a < half; a++) {
      for (let b = half; b < 2 * half; b++) {
        arc(a, b, 1_000_000, Math.round((at[a][0] - at[b][0]) ** 2 + (at[a][1] - at[b][1]) ** 2));
      }
      for (let k = 0; k < 4; k++) ship(a, half + between(0, half - 1), between(1, 100));
    }
    return 2 * half;
  },
  /** Each worker can take one of 16 jobs. */
  assignment({ arc, ship, between }, size) {
    const half = Math.round(size / 16);
    for (let a = 0; a < half; a++) {
      ship(a, half + a, 1);
      for (let k = 0; k < 16; k++) arc(a, half + (k ? between(0, half - 1) : a), 1, between(1, 10_000));
    }
    return 2 * half;
  },
  /** Heavy flow from the left edge of a grid to its right edge. */
  grid({ arc, ship, between }, size) {
    const side = Math.round(Math.sqrt(size / 4));
    streets(side, (v, w) => arc(v, w, between(100, 1000), between(1, 10_000)));
    for (let row = 0; row < side; row++) ship(row * side, row * side + side - 1, 100);
    return side * side;
  },
  /** A few light shipments across a street map. */
  roads({ arc, ship, between }, size) {
    const side = Math.round(Math.sqrt(size / 4));
    streets(side, (v, w) => arc(v, w, 20 * between(2, 5), between(10, 1000)));
    for (let k = 0; k < Math.ceil(side / 10); k++) ship(between(0, side * side - 1), between(0, side * side - 1), 40);
    return side * side;
  },
  /** No supplies; negative cycles are the whole job. */
  circulation({ arc, between }, size) {
    const nodes = Math.round(size / 16);
    for (let k = 0; k < size; k++) {
      const v = between(0, nodes - 1);
      arc(v, (v + between(1, nodes - 1)) % nodes, between(1, 100), between(-300, 1000));
    }
    return nodes;
  },
};

export function networkText(family, size, seed) {
  const network = draft(seed);
  return network.text({ ...families, ...models, ...matrices, mixed }[family](network, size));
}
