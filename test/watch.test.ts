import { afterEach, describe, expect, it, vi } from "vitest";
import { flatRounds } from "../src/plan/rounds.ts";
import { Watch } from "../src/plan/watch.ts";
import { Random } from "./support/random-boards.ts";

/** The traffic of one piece along each of these ways. */
function trafficOf(cells, ways) {
  const exits = Array.from({ length: cells }, () => new Map());
  for (const way of ways) {
    for (const [step, to] of way.slice(1).entries()) exits[way[step]].set(to, (exits[way[step]].get(to) ?? 0) + 1);
  }
  const firstEdge = new Int32Array(cells + 1);
  for (const [cell, exit] of exits.entries()) firstEdge[cell + 1] = firstEdge[cell] + exit.size;
  const [to, amount] = ["keys", "values"].map((part) => Int32Array.from(exits.flatMap((exit) => [...exit[part]()])));
  return { firstEdge, to, amount };
}

/** Pieces cross layers of these widths by random ways, each from a cell of its own to another. Narrow layers are hubs. */
function layeredPlan(random, pieces, widths) {
  const firsts = [0];
  for (const width of [pieces, ...widths, pieces]) firsts.push(firsts.at(-1) + width);
  const [filledIn, skippedIn] = [random.between(1, 4), random.between(2, 9)];
  const isInner = (cell) => cell < firsts.at(-2);
  const start = Uint8Array.from({ length: firsts.at(-1) }, (_, cell) =>
    Number(cell < pieces || (isInner(cell) && random.below(filledIn) === 0)),
  );
  const goal = start.map((held, cell) => Number(cell >= pieces && (held || !isInner(cell))));
  const ways = Array.from({ length: pieces }, (_, piece) => {
    const stops = widths.map((width, layer) => firsts[layer + 1] + random.below(width));
    return [piece, ...stops.filter(() => random.below(skippedIn) > 0), firsts.at(-2) + piece];
  });
  return { start, goal, traffic: trafficOf(start.length, ways) };
}

/** Makes the swaps one by one. Gives the pieces at the end, and how many swaps there were. */
function play({ start, traffic }, follow) {
  const pieces = start.slice();
  let swaps = 0;
  for (const round of flatRounds({ start }, traffic, follow)) {
    for (let at = 0; at < round.length; at += 2, swaps++) {
      if (pieces[round[at]]-- !== 1 || pieces[round[at + 1]]++ !== 0) throw new Error(`swap ${swaps} is illegal`);
    }
  }
  return { pieces, swaps };
}

afterEach(() => vi.restoreAllMocks());

describe.each([false, true])("with follow: %s", (follow) => {
  it("plans through many hubs reach their goals", () => {
    const random = new Random(1);
    for (let trial = 0; trial < 300; trial++) {
      const widths = Array.from({ length: random.between(2, 7) }, () => [1, 2, 3, 30, 100][random.below(5)]);
      const plan = layeredPlan(random, 100, widths);
      expect(play(plan, follow).pieces).toEqual(plan.goal);
    }
  });

  it.each([
    ["one hub", 2000, [1]],
    ["hubs joined by bridges", 2000, [1, 2000, 1, 2000, 3]],
    ["a long way for a few pieces", 3, Array(2000).fill(2)],
  ])("looks at a few edges for each swap: %s", (_, pieces, widths) => {
    let looks = 0;
    const { begin } = Watch.prototype;
    vi.spyOn(Watch.prototype, "begin").mockImplementation(function (restsIdle) {
      looks += this.looks;
      begin.call(this, restsIdle);
    });
    for (let seed = 1; seed <= 4; seed++) {
      looks = 0;
      const { swaps } = play(layeredPlan(new Random(seed), pieces, widths), follow);
      expect(looks).toBeGreaterThan(0);
      expect(looks / swaps).toBeLessThan(25);
    }
  });
});

it("a hub finds its one open exit among many that are blocked", () => {
  const [queues, length] = [20, 30];
  const cells = (first, count) => Array.from({ length: count }, (_, at) => first + at);
  // The pieces come down a lane to the hub. One leaves by the open exit, and each other joins a queue that is slow to move.
  const hub = queues + 5;
  const exit = hub + 1;
  const exits = [[exit], ...cells(0, queues).map((queue) => cells(exit + 1 + queue * length, length))];
  const start = new Uint8Array(exit + 1 + queues * length).fill(1).fill(0, queues + 1, exit + 1);
  for (const way of exits) start[way.at(-1)] = 0;
  const ways = exits.map((way, piece) => [...cells(piece, hub + 1 - piece), ...way]);
  const atHub = Array.from(flatRounds({ start }, trafficOf(start.length, ways), false), (round) => {
    const at = round.indexOf(hub);
    return at < 0 ? undefined : round[at ^ 1];
  });
  expect(atHub.slice(4, 6)).toEqual([hub - 1, exit]);
});
