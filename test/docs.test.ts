/*
 * Runs the examples in README.md and docs/, each page in a folder of its own that has examples/ and the built package.
 * - In a `console` block, a line after "$ " is a command, and the lines below it are all that it prints. "..." stands
 *   for any text.
 * - A `js` block is a module. The comment after each `console.log(...);` is what that prints.
 * - Other blocks, such as `sh`, are not run.
 */
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { COMMAND, ROOT, workspace } from "./support/command.ts";

const pages = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith(".md") && existsSync(join(ROOT, page)),
);
const read = (page) => readFileSync(join(ROOT, page), "utf8");
const blocksOf = (page) =>
  Array.from(read(page).matchAll(/^```(console|js)\n(.*?)^```/gms), ([, kind, code]) => ({ kind, code }));

function userFolder() {
  const folder = workspace({ swapflow: `#!/bin/sh\nexec "${process.execPath}" "${COMMAND}" "$@"\n` });
  chmodSync(folder.path("swapflow"), 0o755);
  cpSync(join(ROOT, "examples"), folder.path("examples"), { recursive: true });
  mkdirSync(folder.path("node_modules"));
  symlinkSync(ROOT, folder.path("node_modules/swapflow"));
  return folder;
}

function expectShown(printed, shown, example) {
  const parts = shown.trimEnd().split("...");
  const pattern = new RegExp(`^${parts.map((part) => part.replace(/[^\w\s]/g, "\\$&")).join("[^]*")}$`);
  if (!pattern.test(printed.trimEnd())) expect(printed, example).toBe(shown);
}

describe.each(pages.filter((page) => blocksOf(page).length > 0))("%s", (page) => {
  it("prints what it shows", () => {
    const { shell, write } = userFolder();
    const run = (command) => shell(`exec 2>&1; PATH="$PWD:$PATH"\n${command}`).stdout;
    for (const { kind, code } of blocksOf(page)) {
      if (kind === "js") {
        write("example.mjs", code);
        const shown = Array.from(code.matchAll(/console\.log\(.*\); \/\/ (.*)/g), ([, line]) => `${line}\n`);
        expectShown(run('"$NODE" example.mjs'), shown.join(""), code);
        continue;
      }
      for (const step of code.split(/^\$ /m).slice(1)) {
        const [command] = step.split("\n", 1);
        // Scripts of the project itself are not for this folder; the one that starts the command stands for it.
        expectShown(
          run(command.replace(/^npm start( --silent| -s)? --/, "swapflow")),
          step.slice(command.length + 1),
          command,
        );
      }
    }
  });
});

const anchorsOf = (text) =>
  Array.from(text.matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

it.each(pages)("%s links only to what exists", (page) => {
  const links = read(page)
    .replace(/^```.*?^```/gms, "")
    .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g);
  const broken = Array.from(links).filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(read(target)).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
