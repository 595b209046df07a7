import { relative } from "node:path";
import { build } from "rolldown";
import { expect, it } from "vitest";

it("loads no board, image or command code", async () => {
  const loaded = [];
  const spy = { name: "spy", moduleParsed: ({ id }) => void loaded.push(relative("src", id).replaceAll("\\", "/")) };
  await build({ input: "src/flow/index.ts", plugins: [spy], write: false });
  expect(loaded).toContain("flow/simplex.ts");
  const isAllowed = (file) => /^(flow\/|formats\/(dimacs|text)|tuning\/|clock\.ts|input-error\.ts)/.test(file);
  expect(loaded.filter((file) => !isAllowed(file))).toEqual([]);
});
