import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import * as flow from "../src/flow/index.ts";
import * as library from "../src/index.ts";

const page = readFileSync(new URL("../docs/api.md", import.meta.url), "utf8");
const examples = Array.from(page.matchAll(/```js\n(.*?)```/gs), ([, code]) => code);

it.each(examples)("example %# of the API page prints what its comments say", (code) => {
  const printed = [];
  const body = code.replace(/import (\{.*\}) from (".*");/g, "const $1 = modules[$2];");
  const log = (...values) => printed.push(values.join(" "));
  new Function("modules", "console", body)({ swapflow: library, "swapflow/flow": flow }, { log });
  expect(printed).toEqual(Array.from(code.matchAll(/; \/\/ (.*)/g), ([, output]) => output));
});
