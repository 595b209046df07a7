import { FREE, UNLIMITED } from "swapflow";

/** Each neighbor of a cell, with the cost of a swap. */
function* stepsFrom({ kind, rows, columns, neighbors, firstLink, neighbor, cost }, cell) {
  if (kind === "graph") {
    for (let link = firstLink[cell]; link < firstLink[cell + 1]; link++) yield [neighbor[link], cost[link]];
    return;
  }
  const [row, column] = [Math.floor(cell / columns), cell % columns];
  for (let nearRow = Math.max(row - 1, 0); nearRow <= Math.min(row + 1, rows - 1); nearRow++) {
    for (let nearColumn = Math.max(column - 1, 0); nearColumn <= Math.min(column + 1, columns - 1); nearColumn++) {
      const sides = Math.abs(nearRow - row) + Math.abs(nearColumn - column);
      if (sides === 1 || (sides === 2 && neighbors === 8)) yield [nearRow * columns + nearColumn, 1];
    }
  }
}

/**
 * A graph, or a grid that may cut corners, as the smallest exact network, which is a general solver's best case: a blocked
 * cell has no node, and only a cell with a limit has two. The piece counts must match.
 */
export function peerNetwork(board) {
  const { start, goal, limits } = board;
  const network = { supplies: goal.includes(FREE) ? [0] : [], tails: [], heads: [], capacities: [], costs: [] };
  const addNode = (supply) => network.supplies.push(supply) - 1;
  const addArc = (tail, head, capacity, cost) => {
    network.tails.push(tail);
    network.heads.push(head);
    network.capacities.push(capacity);
    network.costs.push(cost);
  };
  const [entry, exit, pool] = [[], [], 0];
  limits.forEach((limit, cell) => {
    if (limit === 0) return;
    const surplus = start[cell] - (goal[cell] & 1);
    entry[cell] = addNode(surplus);
    exit[cell] = limit === UNLIMITED ? entry[cell] : addNode(0);
    if (limit !== UNLIMITED) addArc(entry[cell], exit[cell], (limit + surplus) >> 1, 0);
    if (goal[cell] === FREE) addArc((limit + surplus) % 2 ? entry[cell] : exit[cell], pool, 1, 0);
  });
  network.supplies[pool] -= network.supplies.reduce((sum, supply) => sum + supply);
  const plenty = start.reduce((sum, piece) => sum + piece, 1);
  exit.forEach((tail, cell) => {
    for (const [neighbor, cost] of stepsFrom(board, cell)) {
      if (neighbor in entry) addArc(tail, entry[neighbor], plenty, cost);
    }
  });
  return { nodeCount: network.supplies.length, ...network };
}
