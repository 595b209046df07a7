/** The cells of a board in its JSON form, and the swaps that it allows. It shares no code with the library. */
function modelOf(board) {
  if (board.nodes) {
    const index = new Map(board.nodes.map(({ id }, cell) => [id, cell]));
    const cells = board.nodes.map(({ start, goal, limit }) => ({ start, goal, limit: limit ?? Infinity }));
    const pairs = board.edges.map(([a, b, cost = 1]) => [index.get(a), index.get(b), cost]);
    return { cells, pairs: pairs.filter(([a, b]) => a !== b) };
  }
  const columns = board.start[0].length;
  const cells = board.start.flatMap((line, row) =>
    line.map((start, column) => ({
      start,
      goal: board.goal[row][column],
      limit: board.limits[row][column] ?? Infinity,
      row,
      column,
    })),
  );
  const isBlocked = (row, column) => cells[row * columns + column].limit === 0;
  const pairs = [];
  cells.forEach((a, first) => {
    cells.slice(0, first).forEach((b, second) => {
      if (Math.abs(a.row - b.row) > 1 || Math.abs(a.column - b.column) > 1) return;
      if (a.row !== b.row && a.column !== b.column) {
        if (board.neighbors === 4) return;
        if (board.cutCorners === false && (isBlocked(a.row, b.column) || isBlocked(b.row, a.column))) return;
      }
      pairs.push([first, second, 1]);
    });
  });
  return { cells, pairs };
}

/** The least cost over every sequence of swaps, or -1. A state is the pieces and each limited cell's wear. */
export function exhaustiveCost(board) {
  const { cells, pairs } = modelOf(board);
  const isGoal = (pieces) => cells.every(({ goal }, cell) => goal === "?" || goal === ((pieces >> cell) & 1));
  const wearsByPieces = new Map();
  const byCost = [[[cells.reduce((bits, { start }, cell) => bits | (start << cell), 0), cells.map(() => 0)]]];
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const [pieces, wear] of byCost[cost] ?? []) {
      if (isGoal(pieces)) return cost;
      // The same pieces, reached no later and with no more wear anywhere, can do all that this state can.
      const earlier = wearsByPieces.get(pieces) ?? [];
      if (earlier.some((other) => other.every((used, cell) => used <= wear[cell]))) continue;
      wearsByPieces.set(pieces, [...earlier, wear]);
      for (const [a, b, price] of pairs) {
        if (((pieces >> a) & 1) === ((pieces >> b) & 1)) continue;
        if (wear[a] >= cells[a].limit || wear[b] >= cells[b].limit) continue;
        const next = wear.map((used, cell) => used + ((cell === a || cell === b) && cells[cell].limit < Infinity));
        byCost[cost + price] ??= [];
        byCost[cost + price].push([pieces ^ (1 << a) ^ (1 << b), next]);
      }
    }
  }
  return -1;
}
