import { describe, expect, it } from "vitest";
import { generate, InputError, judge, Replay, solve, toBoard, verify } from "../src/index.ts";
import { gridOf, Random, randomGraph, randomGrid } from "./support/random-boards.ts";

/** Swaps from text such as `"00-01 01-02"`, where a cell is its row and its column. */
const swapsOf = (text) => text.split(" ").map((swap) => swap.split("-").map((cell) => [...cell].map(Number)));
const planOf = (...rounds) => ({ rounds: rounds.map(swapsOf) });

const SAMPLE = gridOf("110 000 001 / 000 110 100 / 222 222 222");
const QUEUE = gridOf("1110 / 0111 / 9999");

describe("a plan without prices", () => {
  const board = gridOf("100 / 001 / 999");

  it("is proved optimal, in either direction and in any of its forms", () => {
    for (const plan of [swapsOf("00-01 02-01"), { swaps: swapsOf("00-01 01-02") }, planOf("01-00", "01-02")]) {
      expect(verify(board, plan)).toMatchObject({ status: "optimal", ok: true, swaps: 2, aboveOptimum: 0 });
    }
  });

  it("may waste swaps, and is told how many", () => {
    const verdict = verify(board, swapsOf("01-02 00-01 01-00 00-01 01-02"));
    expect(verdict).toMatchObject({ status: "suboptimal", legal: true, swaps: 5, optimum: 2, aboveOptimum: 3 });
    expect(verdict.message).toBe("Legal, but 3 above the optimum of 2: 5 swaps.");
  });

  it("is legal but unrated when time runs out", () => {
    const large = generate({ kind: "tight", rows: 60 });
    const rounds = solve(large).rounds();
    expect(verify(large, { rounds }, { timeLimit: 0 })).toMatchObject({ status: "stopped", legal: true });
    expect(verify(large, { status: "infeasible" }, { timeLimit: 0 })).toMatchObject({ status: "stopped", ok: false });
  });
});

describe("an illegal swap is named, with why", () => {
  it.each([
    ["100 / 001 / 999", {}, ["00-02"], 1, /not neighbors/],
    ["100 / 001 / 999", {}, ["00-00"], 1, /not neighbors/],
    ["01 00 / 00 10 / 99 99", { neighbors: 4 }, ["01-10"], 1, /not neighbors/],
    ["001 000 / 000 100 / 999 999", {}, ["02-10"], 1, /not neighbors/],
    ["001 000 / 000 100 / 999 999", {}, ["02-03"], 1, /cell \[0, 3\] is not on the board/],
    ["100 / 001 / 909", {}, ["00-01"], 1, /cell \[0, 1\] is blocked/],
    ["10 00 / 00 01 / 90 99", { cutCorners: false }, ["00-11"], 1, /cuts the corner/],
    ["100 / 001 / 919", {}, ["00-01", "01-02"], 2, /in round 2.*cell \[0, 1\] goes over its limit of 1 swap/],
    ["100 / 001 / 999", {}, ["00-01 01-02"], 2, /cell \[0, 1\] is used twice/],
    ["110 / 011 / 999", {}, ["01-02 00-01"], 2, /only the follow rule/],
    ["11 00 / 00 11 / 99 99", {}, ["00-11 01-10"], 2, /crosses another/],
    ["10 10 / 01 01 / 99 99", {}, ["00-11 10-01"], 2, /crosses another/],
  ])("%s %j %j", (text, rules, rounds, swap, message) => {
    const verdict = verify(gridOf(text, rules), planOf(...rounds));
    expect(verdict).toMatchObject({ status: "rejected", ok: false, legal: false, fault: { kind: "swap", swap } });
    expect(verdict.message).toMatch(message);
  });

  it("a flow path read as swaps misses the goal", () => {
    expect(verify(gridOf("110 / 011 / 999"), swapsOf("00-01 01-02")).fault).toEqual({
      kind: "goal",
      message: "The plan misses the goal: cell [0, 0] holds a piece, but must be empty.",
    });
  });
});

describe("the follow rule", () => {
  const follow = { follow: true };

  it.each(["02-03 01-02 00-01", "00-01 01-02 02-03", "01-02 00-01 02-03", "03-02 02-01 01-00"])(
    "accepts a queue listed as %s",
    (round) => expect(verify(QUEUE, planOf(round), follow)).toMatchObject({ status: "optimal", rounds: 1 }),
  );

  it("still allows wasted swaps", () => {
    expect(verify(QUEUE, planOf("00-01", "02-03 01-02 00-01"), follow).aboveOptimum).toBe(1);
  });

  it.each([
    ["100 / 001 / 999", "00-01 01-02", /moves twice/],
    ["010 / 001 / 999", "01-02 01-00", /used twice/],
    ["101 / 110 / 999", "00-01 02-01", /entered twice/],
    ["11 / 11 / 99", "00-01 01-00", /pass through each other/],
    ["1110 / 0111 / 9999", "00-01 01-02", /Swap 2.*runs into the piece on cell \[0, 2\]/],
    ["1110 / 0111 / 9199", "02-03 01-02 00-01", /over its limit/],
    ["11 00 / 00 11 / 99 99", "00-11 01-10", /crosses another/],
  ])("rejects %s by %s", (text, round, message) => {
    expect(verify(gridOf(text), planOf(round), follow)).toMatchObject({ message: expect.stringMatching(message) });
  });
});

describe("claims", () => {
  const solution = solve(SAMPLE).toJSON();

  it.each([{ swaps: 3 }, { swaps: 5 }, { cost: 3 }])("rejects a false %j", (claim) => {
    expect(verify(SAMPLE, { ...solution, ...claim })).toMatchObject({ legal: true, fault: { kind: "claim" } });
  });

  it("judges a bare claim that there is no plan", () => {
    expect(verify(SAMPLE, { status: "infeasible" }).message).toMatch(/there is one of 4 swaps/);
    expect(verify(gridOf("100 / 001 / 111"), { status: "infeasible" })).toMatchObject({
      status: "infeasible",
      ok: true,
    });
  });

  it.each([
    null,
    "4",
    {},
    { status: "stopped" },
    { status: "solved", rounds: [] },
    { rounds: [5] },
    { rounds: [[[0, 1]]] },
    { ...solution, swaps: "4" },
    { ...solution, prices: 7 },
    { ...solution, prices: [[0, 0, 0], null] },
  ])("refuses the form of solution %#", (malformed) => expect(() => verify(SAMPLE, malformed)).toThrow(InputError));
});

describe("forged prices", () => {
  const detour = { ...planOf("00-01", "01-00", "00-01"), status: "optimal" };

  it.each([
    ["a toll on a cell with no limit", null, [3, 0], /toll on cell \[0, 0\]/],
    ["a toll that is not paid for", 9, [3, 0], /their bound is -7/],
    ["fractions", 9, [1.5, -1.5], /not a whole number/],
    ["NaN", 9, [NaN, 0], /not a whole number/],
    ["null", 9, [null, 0], /not a whole number/],
    ["text", 9, ["3", "0"], /not a whole number/],
    ["too few", 9, [3], /1 of them for 2 cells/],
    ["prices that doubles would round", 9, [2 ** 53 + 2, 2 ** 53], /2\^52/],
  ])("%s", (_, limits, prices, message) => {
    const verdict = verify({ start: ["10"], goal: ["01"], limits }, { ...detour, prices });
    expect(verdict).toMatchObject({ ok: false, legal: true, fault: { kind: "proof" } });
    expect(verdict.message).toMatch(message);
  });

  it("are summed exactly where doubles would round the sum up", () => {
    const board = gridOf("111000 / 000111 / 999999");
    const prices = Array(6).fill(2 ** 52 - 3);
    const signs = [1, 1, 1, -1, -1, -1];
    expect(prices.reduce((sum, price, cell) => sum + signs[cell] * price, 0)).toBeGreaterThan(0);
    expect(verify(board, { status: "infeasible", prices }).message).toMatch(/their bound is 0,/);
  });

  it("are told from true ones that are merely large", () => {
    const solution = solve(SAMPLE).toJSON();
    const prices = solution.prices.flat().map((price) => price + 2 ** 52 - 1001);
    expect(verify(SAMPLE, { ...solution, prices }).status).toBe("optimal");
  });
});

describe("on random boards", () => {
  const random = new Random(7);
  const boards = Array.from({ length: 400 }, (_, trial) =>
    trial % 2
      ? randomGrid(random, random.between(1, 4), random.between(2, 5))
      : randomGraph(random, random.between(2, 12)),
  );
  const solved = boards.map((board) => [board, solve(board).toJSON()]).filter(([, { swaps }]) => swaps > 0);

  it("a plan that lacks a swap is rejected", () => {
    expect(solved.length).toBeGreaterThan(100);
    for (const [board, { rounds }] of solved) {
      const swaps = rounds.flat();
      expect(verify(board, swaps).status).toBe("optimal");
      expect(verify(board, swaps.toSpliced(random.below(swaps.length), 1)).legal).toBe(false);
    }
  });

  it("no prices prove a detour optimal, or a solvable board infeasible", () => {
    for (const [board, { rounds, prices }] of solved) {
      const detour = [[rounds[0][0]], [rounds[0][0]], ...rounds];
      for (let trial = 0; trial < 20; trial++) {
        const forged = prices.flat().map((price) => price * random.between(1, 2) + random.between(-1, 1));
        expect(verify(board, { rounds: detour, prices: forged }).ok).toBe(false);
        expect(verify(board, { status: "infeasible", prices: forged.map(Math.sign) }).ok).toBe(false);
      }
    }
  });
});

it("a result is judged against the board that is given, not its own", () => {
  const result = solve(gridOf("10 00 / 00 10 / 99 99"));
  expect(verify(gridOf("10 00 / 00 10 / 99 09"), result).message).toMatch(/is blocked/);
  expect(verify(gridOf("1000 / 0010 / 9999"), result).message).toMatch(/not on the board/);
});

it("a replay can be fed swap by swap, and keeps its first fault", () => {
  const board = toBoard(QUEUE);
  const replay = new Replay(board, { inRounds: false });
  for (const cell of [2, 1, 0]) expect(replay.swap(cell, cell + 1)).toBe(true);
  expect(judge(replay, { swaps: 3 }, { follow: true }).message).toBe("Legal and proved optimal: 3 swaps.");

  const spoiled = new Replay(board);
  expect([spoiled.swap(3, 4), spoiled.swap(2, 3), spoiled.endRound()]).toEqual([false, false, false]);
  expect(judge(spoiled).fault).toMatchObject({ swap: 1, round: 1 });
});

it("a replay forgets a round's marks when its stamps start over", () => {
  const replay = new Replay(toBoard(QUEUE));
  expect(replay.swap(2, 3)).toBe(true);
  for (let round = 0; round < 2 ** 27 - 1; round++) replay.endRound();
  expect([replay.swap(1, 2), replay.endRound(), replay.swap(2, 3), replay.swap(1, 2)]).toEqual([
    true,
    true,
    true,
    false,
  ]);
  expect(replay.fault.message).toMatch(/cell \[0, 2\] is used twice/);
});
