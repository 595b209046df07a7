import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";
import { reusable } from "../src/tuning/reusable.ts";

const createLender = () =>
  reusable({ least: { cells: 8 }, kept: { cells: 64 } }, (allocator) =>
    allocator(({ cells }) => ({ values: new Int32Array(cells), input: "none" })),
  );

it("takes little memory for a small job, and keeps it for the next that fits", () => {
  const lend = createLender();
  const valuesFor = (cells) => lend({ cells }, ({ values }) => values);
  const [first, second, third, fourth] = [1, 8, 20, 3].map(valuesFor);
  expect([first.length, third.length]).toEqual([8, 32]);
  expect(second).toBe(first);
  expect(fourth).toBe(third);
});

it("lets go of a large job's memory and input, even if it throws", () => {
  const lend = createLender();
  const solver = lend({ cells: 1 }, (lent) => lent);
  const job = (lent) => {
    lent.input = "large";
    throw new Error(`${lent === solver} ${lent.values.length}`);
  };
  expect(() => lend({ cells: 100 }, job)).toThrow("true 100");
  expect([solver.values.length, solver.input]).toEqual([0, "none"]);
});

it("lets large jobs in a loop share memory, until the program yields", async () => {
  const lend = createLender();
  const solver = lend({ cells: 1 }, (lent) => lent);
  const valuesFor = (cells) => lend({ cells }, ({ values }) => values);
  for (let loop = 0; loop < 2; loop++) {
    const [first, second, third, small] = [100, 100, 120, 3].map(valuesFor);
    expect([first.length, second.length]).toEqual([100, 128]);
    for (const values of [third, small, solver.values]) expect(values).toBe(second);
    await undefined;
    expect(solver.values.length).toBe(0);
  }
});

it("lets go of a huge job's memory even in a loop", () => {
  const lend = createLender();
  const heldAfter = (cells) => lend({ cells }, (lent) => lent).values.length;
  expect([100, 1024, 1025, 1025].map(heldAfter)).toEqual([0, 1024, 0, 0]);
});

// Only a garbage collection shows what V8 itself still holds.
it("leaves no memory behind after large boards and networks, alone or in a loop", () => {
  const program = `
    import { generate, solve } from "${new URL("../src/index.ts", import.meta.url)}";
    import { METHODS, minCostFlow } from "${new URL("../src/flow/index.ts", import.meta.url)}";
    const board = generate({ rows: 400, density: 0.001, neighbors: 4 });
    const costs = Int32Array.from({ length: 200_000 }, (_, arc) => arc);
    const network = { nodeCount: 2, supplies: [1, -1], tails: costs.map(() => 0), heads: costs.map(() => 1), costs };
    const held = () => (gc(), gc(), process.memoryUsage().arrayBuffers);
    const before = held();
    const left = [];
    for (const calls of [1, 3]) {
      for (let call = 0; call < calls; call++) {
        solve(board);
        for (const method of METHODS) minCostFlow(network, { method });
      }
      await undefined;
      left.push(held() - before);
    }
    console.log(Math.max(...left));`;
  const bytes = execFileSync(process.execPath, ["--expose-gc", "--input-type=module", "--eval", program]);
  expect(Number.parseInt(bytes, 10)).toBeLessThan(1e6);
});

it("gives a nested job memory of its own", () => {
  const lend = createLender();
  const isShared = lend({ cells: 1 }, (outer) => lend({ cells: 1 }, (inner) => inner.values === outer.values));
  expect(isShared).toBe(false);
});
