// Other ways in which people write a network that has supplies. Each takes columns, and gives new ones.

/** Dearer than most routes, but within LEMON's 32 bits. */
const PENALTY = 10 ** 6;

/** The network with two more nodes and more arcs, each as `[tail, head, capacity, cost]`. */
function extend({ nodeCount, tails, heads, capacities, costs }, arcs, supplyOf) {
  const column = (values, field) => values.constructor.from([...values, ...arcs.map((arc) => arc[field])]);
  return {
    nodeCount: nodeCount + 2,
    tails: column(tails, 0),
    heads: column(heads, 1),
    capacities: column(capacities, 2),
    costs: column(costs, 3),
    supplies: Float64Array.from({ length: nodeCount + 2 }, (_, node) => supplyOf[node] ?? 0),
  };
}

/** Arcs that join the senders to a new source, and the receivers to a new sink. */
function terminalsOf({ nodeCount, supplies }) {
  const [source, sink] = [nodeCount, nodeCount + 1];
  const arcOf = (supply, node) => (supply > 0 ? [source, node, supply, 0] : [node, sink, -supply, 0]);
  const arcs = Array.from(supplies, arcOf).filter(([, , capacity]) => capacity > 0);
  return { source, sink, arcs, total: supplies.reduce((sum, supply) => sum + Math.max(supply, 0), 0) };
}

function between(network, share) {
  const { source, sink, arcs, total } = terminalsOf(network);
  const amount = Math.ceil(share * total);
  return extend(network, arcs, { [source]: amount, [sink]: 0 - amount });
}

export const forms = {
  /** From one source to one sink. */
  terminals: (network) => between(network, 1),
  /** The same, but only the cheapest half is sent. */
  half: (network) => between(network, 0.5),
  /** A circulation, in which an arc from the sink back to the source pays for each unit. */
  loop(network) {
    const { source, sink, arcs, total } = terminalsOf(network);
    return extend(network, [...arcs, [sink, source, total, -PENALTY]], {});
  },
  /** A shipment may be left out, at a penalty. */
  penalty(network) {
    const { source, sink, arcs, total } = terminalsOf(network);
    const bypasses = arcs.map(([tail, head, capacity]) => [head, tail, capacity, 0]);
    return extend(network, [...bypasses, [source, sink, total, PENALTY]], network.supplies);
  },
};
