import { describe, expect, it } from "vitest";
import { cellAt, FREE, generate, solve, verify } from "../src/index.ts";
import { gridOf, Random, randomGraph, randomGrid } from "./support/random-boards.ts";

function* randomResults(seed, count, side) {
  const random = new Random(seed);
  for (let trial = 0; trial < count; trial++) {
    const [rows, columns] = [random.between(1, side), random.between(2, side)];
    const result = solve(trial % 2 ? randomGrid(random, rows, columns) : randomGraph(random, rows * columns));
    if (result.status === "optimal") yield result;
  }
}

function edgesOf({ firstEdge, to, amount }) {
  return Array.from(to, (_, edge) => ({
    from: firstEdge.findLastIndex((first) => first <= edge),
    to: to[edge],
    amount: amount[edge],
  }));
}

/** The fewest rounds over every order of a result's swaps, by breadth-first search. */
function fewestRounds({ board, traffic }, follow) {
  const edges = edgesOf(traffic);
  let states = [{ pieces: [...board.start], left: edges.map(({ amount }) => amount) }];
  for (let rounds = 0; ; rounds++) {
    if (states.some(({ left }) => left.every((amount) => amount === 0))) return rounds;
    const next = new Map();
    for (const { pieces, left } of states) {
      const movable = edges.filter(({ from }, edge) => left[edge] > 0 && pieces[from]);
      for (let chosen = 1; chosen < 2 ** movable.length; chosen++) {
        const moves = movable.filter((_, bit) => (chosen >> bit) & 1);
        const leaving = new Set(moves.map(({ from }) => from));
        const entering = new Set(moves.map(({ to }) => to));
        if (leaving.size < moves.length || entering.size < moves.length) continue;
        if (moves.some(({ to }) => pieces[to] && !(follow && leaving.has(to)))) continue;
        const state = {
          pieces: pieces.map((held, cell) => held - leaving.has(cell) + entering.has(cell)),
          left: left.map((amount, edge) => amount - moves.includes(edges[edge])),
        };
        next.set(String(state.left), state);
      }
    }
    states = [...next.values()];
  }
}

describe.each([false, true])("with follow: %s", (follow) => {
  it("no order of the swaps beats the lower bound", () => {
    let longest = 0;
    for (const result of randomResults(1, 1500, 4)) {
      if (result.swaps > 10) continue;
      const fewest = fewestRounds(result, follow);
      expect(result.roundsLowerBound({ follow })).toBeLessThanOrEqual(fewest);
      expect(result.countRounds({ follow })).toBeGreaterThanOrEqual(fewest);
      longest = Math.max(longest, fewest);
    }
    expect(longest).toBeGreaterThan(3);
  });

  it("the rounds come near the lower bound", () => {
    const results = [1, 2, 3, 4, 5].map((seed) => solve(generate({ kind: "surplus", rows: 50, seed })));
    const total = (count) => results.reduce((sum, result) => sum + result[count]({ follow }), 0);
    expect(total("countRounds") / total("roundsLowerBound")).toBeLessThan(1.3);
  });

  it("a hub with more edges than it weighs at once is never idle", () => {
    const pieces = 3000;
    const nodes = Array.from({ length: 2 * pieces + 1 }, (_, id) => ({ id, start: id % 2, goal: id && 1 - (id % 2) }));
    const result = solve({ nodes, edges: nodes.slice(1).map(({ id }) => [0, id]) });
    const rounds = follow ? pieces + 1 : 2 * pieces;
    expect(verify(result.board, result, { follow })).toMatchObject({ status: "optimal", rounds });
  });

  it("swaps made one by one reach the goal, with the wear that is reported", () => {
    for (const result of randomResults(2, 200, 10)) {
      const { start, goal } = result.board;
      const pieces = [...start];
      const wear = new Int32Array(start.length);
      for (const round of result.flatRounds({ follow })) {
        for (let index = 0; index < round.length; index += 2) {
          const [from, to] = round.subarray(index);
          expect(pieces[from] - pieces[to]).toBe(1);
          [pieces[from], pieces[to]] = [0, 1];
          wear[from]++;
          wear[to]++;
        }
      }
      expect(pieces.every((held, cell) => goal[cell] === FREE || goal[cell] === held)).toBe(true);
      expect(result.wear()).toEqual(wear);
    }
  });

  it("the routes hold the same swaps as the rounds", () => {
    for (const result of randomResults(3, 100, 8)) {
      const { board } = result;
      const routes = result.routes({ follow });
      const starts = [...board.start.keys()].filter((cell) => board.start[cell]);
      expect(routes.map(({ cells }) => cells[0])).toEqual(starts.map((cell) => cellAt(board, cell)));
      const fromRoutes = routes.flatMap(({ cells, rounds }) =>
        rounds.map((round, step) => JSON.stringify([round, cells[step], cells[step + 1]])),
      );
      const fromRounds = [...result.rounds({ follow })].flatMap((swaps, round) =>
        swaps.map((swap) => JSON.stringify([round, ...swap])),
      );
      expect(fromRoutes.sort()).toEqual(fromRounds.sort());
    }
  });
});

it("a round on a grid leaves out no swap that would fit in it", () => {
  for (const result of randomResults(4, 200, 10)) {
    if (result.board.kind !== "grid") continue;
    const pieces = [...result.board.start];
    const edges = edgesOf(result.traffic);
    for (const round of result.flatRounds()) {
      const isIdle = (cell) => !round.includes(cell);
      const missed = edges.filter(
        ({ from, to, amount }) => amount && pieces[from] > pieces[to] && [from, to].every(isIdle),
      );
      expect(missed).toEqual([]);
      for (let index = 0; index < round.length; index += 2) {
        edges.find(({ from, to }) => from === round[index] && to === round[index + 1]).amount--;
        [pieces[round[index]], pieces[round[index + 1]]] = [0, 1];
      }
    }
  }
});

it("two plans that are made in turns do not disturb each other", () => {
  const [first, second] = [1, 2].map((seed) => solve(generate({ kind: "surplus", rows: 50, seed })));
  const other = second.rounds({ follow: true });
  const inTurns = Array.from(first.rounds(), (round) => [round, other.next().value]);
  expect(inTurns.map(([round]) => round)).toEqual([...first.rounds()]);
  expect(inTurns.flatMap(([, round]) => round ?? [])).toEqual([...second.rounds({ follow: true })].flat());
});

it("a queue moves as one under the follow rule", () => {
  const result = solve(gridOf("111100 / 001111 / 999999"));
  expect([result.countRounds(), result.roundsLowerBound()]).toEqual([5, 5]);
  expect([result.countRounds({ follow: true }), result.roundsLowerBound({ follow: true })]).toEqual([2, 2]);
  expect(result.toJSON({ follow: true }).rounds.map((round) => round.length)).toEqual([4, 4]);
});
