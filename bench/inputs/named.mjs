/** A network of columns as objects, with names for its nodes. */
export const named = ({ supplies, tails, heads, costs, capacities }) => ({
  nodes: Array.from(supplies, (supply, node) => ({ id: `n${node}`, supply })),
  arcs: Array.from(tails, (tail, arc) => ({
    from: `n${tail}`,
    to: `n${heads[arc]}`,
    cost: costs[arc],
    capacity: capacities[arc],
  })),
});
