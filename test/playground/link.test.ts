import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { MAX_LINK_BYTES, MAX_LINK_LENGTH, readLink, writeLink } from "../../playground/share/link.ts";
import { InputError, toBoard } from "../../src/index.ts";
import { Random, randomGraph, randomGrid } from "../support/random-boards.ts";

/** Every later release must open this link. */
const FROZEN = readFileSync(new URL("../fixtures/version-1/link.txt", import.meta.url), "utf8").trim();

const linkOf = (content) => `#v1.${deflateSync(content).toString("base64url")}`;

test("the frozen version 1 link opens", async () => {
  expect(await readLink(FROZEN)).toEqual(
    toBoard({
      start: ["110", "000"],
      goal: ["0?0", "1?0"],
      limits: [
        [4, 0, null],
        [12, 3, 3],
      ],
      cutCorners: false,
    }),
  );
});

test("a link is the documented format, and brings its board back", async () => {
  const random = new Random(1);
  for (let trial = 0; trial < 60; trial++) {
    const board = toBoard(trial % 3 ? randomGrid(random, 1 + (trial % 7), 1 + (trial % 11)) : randomGraph(random, 9));
    const link = await writeLink(board);
    expect(link).toMatch(/^#v1\.[\w-]+$/);
    expect(toBoard(JSON.parse(inflateSync(Buffer.from(link.slice(4), "base64url"))))).toEqual(board);
    expect(await readLink(link)).toEqual(board);
  }
});

test("a link that is cut or changed never opens as another board", async () => {
  const board = await readLink(FROZEN);
  for (let at = 0; at < FROZEN.length - 1; at++) {
    await expect(readLink(FROZEN.slice(0, at))).rejects.toThrow(InputError);
    const changed = FROZEN.slice(0, at) + (FROZEN[at] === "A" ? "g" : "A") + FROZEN.slice(at + 1);
    // A few bits are padding.
    expect([board, "InputError"]).toContainEqual(await readLink(changed).catch((error) => error.name));
  }
});

test.each([
  ["a later version", FROZEN.replace("v1", "v2"), /only version that this release reads/],
  ["a bad board", linkOf('{"start":["1"],"goal":["1"],"limit":3}'), /^the link.*"limit"/],
  ["too many characters", `#v1.${"A".repeat(MAX_LINK_LENGTH)}`, /may have at most 1000000/],
  ["too many bytes", linkOf(Buffer.alloc(MAX_LINK_BYTES + 1, " ")), /more than the limit of 16 MiB/],
])("a link with %s is refused", async (_, link, message) => {
  await expect(readLink(link)).rejects.toThrow(message);
});

test("unpacking stops at the limit, without reading on to the damage behind it", async () => {
  const link = linkOf(Buffer.alloc(2 * MAX_LINK_BYTES, " "));
  await expect(readLink(link.slice(0, -100))).rejects.toThrow(/more than the limit/);
});

test("no link is made that could not be opened", async () => {
  const random = new Random(2);
  const empty = new Uint8Array(600 * 600);
  const limits = Int32Array.from(empty, () => random.below(10 ** 6));
  const board = toBoard({ rows: 600, columns: 600, start: empty, goal: empty, limits });
  await expect(writeLink(board)).rejects.toThrow(/too large for a link/);
});
