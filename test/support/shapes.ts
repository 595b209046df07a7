/** One row whose first `pieces` cells must go to its far end. */
export function longRow(columns, pieces) {
  const start = new Uint8Array(columns).fill(1, 0, pieces);
  return { board: { rows: 1, columns, start, goal: start.toReversed() }, answer: pieces * (columns - pieces) };
}

/** A corridor that winds from a corner to the middle of a square, with a queue that must go all the way. */
export function spiral(side, pieces) {
  const [start, goal, limits] = [0, 1, 2].map(() => new Int32Array(side * side));
  const corridor = [0];
  const steps = [1, side, -1, -side];
  for (let leg = 0, length = side - 1; length > 0; leg++) {
    for (let step = 0; step < length; step++) corridor.push(corridor.at(-1) + steps[leg % 4]);
    if (leg > 0 && leg % 2 === 0) length -= 2;
  }
  for (const cell of corridor) limits[cell] = 2 * pieces;
  for (let piece = 0; piece < pieces; piece++) start[corridor[piece]] = goal[corridor.at(-1 - piece)] = 1;
  const board = { rows: side, columns: side, start, goal, limits, neighbors: 4 };
  return { board, answer: pieces * (corridor.length - pieces) };
}

/** A hub that every piece must cross, from a leaf of its own to another. */
export function star(pieces, { cost = 1, hubLimit = null } = {}) {
  const leaves = Array.from({ length: 2 * pieces }, (_, id) => ({ id, start: id % 2, goal: 1 - (id % 2), limit: 1 }));
  const nodes = [{ id: "hub", start: 0, goal: 0, limit: hubLimit }, ...leaves];
  return { board: { nodes, edges: leaves.map(({ id }) => ["hub", id, cost]) }, answer: 2 * pieces * cost };
}

/** Two hubs in a row, joined by as many bridges as there are pieces. Most bridges are empty most of the time. */
export function twinHubs(pieces) {
  const nodes = ["first", "second"].map((id) => ({ id, start: 0, goal: 0 }));
  const edges = [];
  for (let piece = 0; piece < pieces; piece++) {
    const [home, bridge, end] = [3 * piece, 3 * piece + 1, 3 * piece + 2];
    nodes.push({ id: home, start: 1, goal: 0 }, { id: bridge, start: 0, goal: 0, limit: 2 });
    nodes.push({ id: end, start: 0, goal: 1 });
    edges.push([home, "first"], ["first", bridge], [bridge, "second"], ["second", end]);
  }
  return { board: { nodes, edges }, answer: 4 * pieces };
}
