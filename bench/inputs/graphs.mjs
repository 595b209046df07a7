// Graph boards: a square board's pieces, on other edges than a grid's.

/** Each gives the edges from a node to earlier ones, with their costs, and every node's limit. */
export const wirings = {
  /** Six neighbors, costs from 1 to 3, and a limit that only a crowd reaches. */
  hexagonal: (side) => ({
    limit: 4 * side,
    edgesOf: (id) =>
      (id % side > 0 ? [id - 1, id - side, id - side - 1] : [id - side]).map((other) => [id, other, 1 + (other % 3)]),
  }),
  /** A warehouse: long aisles, with a way across at every eighth place. */
  aisles: (side) => ({
    edgesOf: (id) => [id % side > 0 ? id - 1 : -1, (id % side) % 8 === 0 ? id - side : -1].map((other) => [id, other]),
  }),
};

export function graphOf({ columns, start, goal }, wiring) {
  const { limit, edgesOf } = wirings[wiring](columns);
  const nodes = Array.from(start, (piece, id) => ({ id, start: piece, goal: goal[id], limit }));
  return { nodes, edges: nodes.flatMap(({ id }) => edgesOf(id)).filter(([, other]) => other >= 0) };
}
