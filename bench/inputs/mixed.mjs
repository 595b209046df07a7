// Networks whose layout, capacities, costs and supplies are all drawn from the seed.

/** More than any arc carries. */
const PLENTY = 10 ** 8;

/** Links each node of a box with these sides to its edge neighbors. */
function box(link, sides) {
  const nodes = sides.reduce((product, side) => product * side);
  for (let v = 0; v < nodes; v++) {
    for (let axis = 0, stride = 1; axis < sides.length; stride *= sides[axis++]) {
      if (Math.floor(v / stride) % sides[axis] === 0) continue;
      link(v, v - stride, 1);
      link(v - stride, v, 1);
    }
  }
  return nodes;
}

/** Links each node to `degree` others, which `otherOf` draws. A dear, wide chain makes every flow possible. */
function scattered({ link, chain, random }, nodes, degree, otherOf, lengthOf = () => 3 * random()) {
  for (let v = 0; v < nodes; v++) {
    for (let k = 0; k < degree; k++) {
      const w = otherOf(v);
      if (w >= 0 && w < nodes) link(v, w, lengthOf(v, w));
    }
    if (v > 0) chain(v - 1, v);
  }
  return nodes;
}

/** Each gets the nodes that would give the wanted arcs at its `degree`, and returns how many it made. */
const layouts = {
  random: (tools, nodes, degree) => scattered(tools, nodes, degree, () => tools.between(0, nodes - 1)),
  dense(tools, nodes, degree) {
    const fewer = Math.ceil(Math.sqrt(nodes * degree * tools.pick([1, 4, 16])));
    return layouts.random(tools, fewer, Math.ceil((nodes * degree) / fewer));
  },
  hubs(tools, nodes, degree) {
    const { link, random } = tools;
    const linkBoth = (v, w, length) => [link(v, w, length), link(w, v, length)];
    return scattered({ ...tools, link: linkBoth }, nodes, degree / 2, (v) => Math.floor(v * random() ** 3));
  },
  bipartite(tools, nodes, degree) {
    const half = nodes >> 1;
    return scattered(tools, nodes, 2 * degree, (v) => (v < half ? tools.between(half, nodes - 1) : -1));
  },
  layers(tools, nodes, degree) {
    const width = Math.min(tools.pick([10, 50, 200]), nodes >> 2);
    return scattered(tools, nodes, degree, (v) => v - (v % width) + tools.between(width, 2 * width - 1));
  },
  band(tools, nodes, degree) {
    const reach = tools.pick([5, 20, 100]);
    const otherOf = (v) => v + tools.between(-reach, reach);
    return scattered(tools, nodes, degree, otherOf, (v, w) => Math.abs(v - w));
  },
  plane(tools, nodes, degree) {
    const side = Math.floor(Math.sqrt(nodes));
    const otherOf = (v) => v + tools.between(-3, 3) + side * tools.between(-3, 3);
    const lengthOf = (v, w) => Math.hypot((v % side) - (w % side), (v - w) / side);
    return scattered(tools, nodes, degree, otherOf, lengthOf);
  },
  square: ({ link }, nodes, degree) => box(link, Array(2).fill(Math.round(Math.sqrt((nodes * degree) / 4)))),
  cube: ({ link }, nodes, degree) => box(link, Array(3).fill(Math.round(Math.cbrt((nodes * degree) / 6)))),
  strip({ link, pick }, nodes, degree) {
    const width = pick([4, 10, 20]);
    return box(link, [width, Math.ceil((nodes * degree) / 4 / width)]);
  },
};

/** Each calls `ship` for every shipment, with amounts in steps of `load`. */
const shipments = {
  everywhere({ ship, between, sender, receiver }, nodes, load) {
    for (let k = 0; k < nodes; k++) ship(sender(), receiver(), between(1, load));
  },
  nearby({ ship, between }, nodes, load) {
    for (let v = 0; v < nodes; v++)
      ship(v, between(Math.max(0, v - 30), Math.min(nodes - 1, v + 30)), between(1, load));
  },
  oneSource({ ship, between, receiver }, nodes, load) {
    for (let k = 0; k < nodes / 2; k++) ship(0, receiver(), between(1, load));
  },
  units({ ship, sender, receiver }, nodes) {
    for (let k = 0; k < nodes / 8; k++) ship(sender(), receiver(), 1);
  },
  depots({ ship, sender, receiver }, nodes, load) {
    for (let k = 0; k < Math.sqrt(nodes); k++) ship(sender(), receiver(), 3 * load);
  },
  three({ ship, sender, receiver }, _, load) {
    for (let k = 0; k < 3; k++) ship(sender(), receiver(), 4 * load);
  },
};

/** Fills a draft and returns its number of nodes. Some of these have no flow. */
export function mixed({ arc, ship, random, between }, size) {
  const pick = (choices) => choices[between(0, choices.length - 1)];
  const layout = pick(Object.keys(layouts));
  const load = pick([1, 8, 100, 100, 1000]);
  const [least, most] = pick([
    [PLENTY, PLENTY],
    [2 * load, 20 * load],
    [load, 4 * load],
    [Math.ceil(load / 20), load],
  ]);
  const [cheapest, dearest] = pick([[1, 10_000], [1, 1000], [1, 10], [1, 1], [-100, 1000], []]);
  const link = (v, w, length) => {
    const cost = dearest ? between(cheapest, dearest) : Math.round(length * between(80, 120));
    if (v !== w) arc(v, w, cost < 0 ? between(1, load) : between(least, most), cost);
  };
  const chain = (v, w) => [arc(v, w, PLENTY, 3 * (dearest ?? 150)), arc(w, v, PLENTY, 3 * (dearest ?? 150))];
  const degree = pick([4, 6, 10, 20]);
  const nodes = layouts[layout]({ link, chain, random, between, pick }, Math.ceil(size / (degree + 2)), degree);
  const split = layout === "bipartite" ? nodes >> 1 : 0;
  const sender = () => between(0, (split || nodes) - 1);
  const receiver = () => between(split, nodes - 1);
  pick(Object.values(shipments))({ ship, between, sender, receiver }, nodes, load);
  return nodes;
}
