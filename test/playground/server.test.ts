import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { parseBoard, withRules } from "../../src/index.ts";
import { COMMAND, startServer } from "./driver.ts";

const server = await startServer("examples/sample.txt", "--neighbors", "4");
const { hostname, port } = new URL(server.url);
afterAll(server.stop);

const ask = (path, options) =>
  new Promise((resolve, reject) => {
    request({ hostname, port, path, ...options }, async (response) =>
      resolve({ status: response.statusCode, body: await text(response) }),
    )
      .on("error", reject)
      .end();
  });

test("it serves the page and the board, on the loopback address", async () => {
  expect(hostname).toBe("127.0.0.1");
  expect((await ask("/?from=class")).body).toContain("<title>swapflow playground</title>");
  const sample = parseBoard(readFileSync("examples/sample.txt", "utf8"));
  expect(parseBoard((await ask("/board.json")).body)).toEqual(withRules(sample, { neighbors: 4 }));
});

test.each(["/../index.js", "/..%2findex.js", "/examples/sample.txt", "/package.json", "//", "/%"])(
  "%s is not served",
  async (path) => {
    expect((await ask(path)).status).toBe(404);
  },
);

test("it refuses other host names and other methods", async () => {
  expect((await ask("/board.json", { headers: { host: `127.0.0.1.example:${port}` } })).status).toBe(403);
  expect((await ask("/board.json", { method: "PUT" })).status).toBe(405);
});

test.each([
  [["--port", port], /port \d+ is in use/],
  [["--port", "70000"], /65535 or less/],
  [["package.json"], /package\.json/],
  [["--surplus"], /rules need a board/],
])("%j is refused", (args, message) => {
  const { status, stderr } = spawnSync(process.execPath, [COMMAND, "playground", ...args], {
    encoding: "utf8",
    timeout: 60_000,
  });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(message) });
});

test("the page's scripts come to under 150 kB gzipped", () => {
  const scripts = readdirSync("dist/playground").filter((name) => name.endsWith(".js"));
  expect(scripts.length).toBeGreaterThan(1);
  expect(scripts.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/playground/${name}`)).length, 0)).toBeLessThan(
    150_000,
  );
});
