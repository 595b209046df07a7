/*
 * Feeds our readers seeded mutations of our own samples. Each must end in a value or an InputError.
 * Usage: npm run fuzz -- [CASES [FIRST_SEED]]
 */
import { readFileSync } from "node:fs";
import { crc32, deflateSync } from "node:zlib";
import {
  type Board,
  boardNetwork,
  boardToJson,
  InputError,
  parseBoard,
  readBoard,
  solve,
  verifyText,
  writePlan,
} from "swapflow";
import { parseDimacs, writeDimacs } from "swapflow/flow";
import { readLink } from "../playground/share/link.ts";
import { Random } from "../src/generate/random.ts";

const sample = (path: string) => readFileSync(new URL(`../${path}`, import.meta.url));
const file = (content: Uint8Array) => ({ name: "file", content });

const TOKENS = [
  ...'0 1 2 9 -1 ? inf 1.0 1e3 1e999 0.5 TRUE null NaN 4096 4294967296 , ; " \\ [ ] { } : # @ x a p n c'.split(" "),
  ...[
    " ",
    "\t",
    "\n",
    "\r",
    "\0",
    "\u001a",
    "\u001b",
    "\ufeff",
    "\u00a0",
    "１",
    "名",
    "__proto__",
    '"rounds":',
    "[[0,0],[0,1]]",
  ],
].map((token) => Buffer.from(token));

function mutate(bytes: Buffer, random: Random): Buffer {
  const from = random.below(bytes.length + 1);
  const to = Math.min(bytes.length, from + random.below(2 ** random.below(6)));
  const source = random.below(bytes.length + 1);
  const token = TOKENS[random.below(TOKENS.length)];
  const edits = [
    () => [bytes.subarray(0, from), token, bytes.subarray(from)],
    () => [bytes.subarray(0, from), token, bytes.subarray(to)],
    () => [bytes.subarray(0, from), bytes.subarray(to)],
    () => [bytes.subarray(0, from), bytes.subarray(source, source + 1 + to - from), bytes.subarray(from)],
    () => [bytes.subarray(0, from), Buffer.of(random.below(256)), bytes.subarray(from + 1)],
    () => [bytes.subarray(0, from), Buffer.of(48 + random.below(3)), bytes.subarray(from + 1)],
    () => [bytes.subarray(0, from)],
  ];
  return Buffer.concat(edits[random.below(edits.length)]());
}

/** Mends a PNG's checksums, so that damage reaches the decoder. */
function withChecksums(png: Buffer): Buffer {
  for (let at = 8; at + 12 <= png.length;) {
    const end = at + 8 + png.readUInt32BE(at);
    if (end + 4 > png.length) break;
    png.writeUInt32BE(crc32(png.subarray(at + 4, end)), end);
    at = end + 4;
  }
  return png;
}

/** A board that was read must be a sound one: its JSON passes the checks and gives the same cells. */
function checkBoard(board: Board): void {
  const json = boardToJson(board);
  try {
    if (boardToJson(parseBoard(json)) === json) return;
  } catch {}
  throw new Error("the reader gave an unsound board");
}

interface Target {
  readonly name: string;
  readonly samples: readonly Buffer[];
  readonly read: (bytes: Buffer, random: Random) => unknown;
}

function* inChunks(bytes: Buffer, length: number): Generator<Buffer, void> {
  for (let at = 0; at < bytes.length; at += length) yield bytes.subarray(at, at + length);
}

function planTargets(board: Board): Target[] {
  const result = solve(board);
  if (result.status !== "optimal") throw new Error("a sample board has no plan");
  return (["json", "lines", "csv"] as const).map((format) => ({
    name: `${format} plan on a ${board.kind}`,
    samples: [Buffer.concat([...writePlan(result, format)])],
    read: (bytes, random) =>
      verifyText(board, inChunks(bytes, 1 + random.below(200)), { follow: random.below(2) === 0 }),
  }));
}

function targets(): Target[] {
  const [judge, graph] = [sample("examples/sample.txt"), sample("examples/robots/yard.json")];
  const [map, scenario] = [sample("examples/robots/hall.map"), sample("examples/robots/hall.scen")];
  const matrices = ["1,0,1\n0,1,0\n", "Title\nA;B;C\n1,0;0,0;1\n0;1;0\n", "1.0e+00 0 1\n0 1 0\n", "101\n010\n"].map(
    (text) => Buffer.from(text),
  );
  const pictures = [
    "gray-1-interlaced",
    "color-16-interlaced",
    "clear-palette-8",
    "clear-color-key-8",
    "clear-gray-alpha-8",
  ];
  const readsBoard = (name: string, samples: Buffer[], files: (bytes: Buffer) => Parameters<typeof readBoard>[0]) => ({
    name,
    samples,
    read: async (bytes: Buffer) => checkBoard(await readBoard(files(bytes))),
  });
  const layers = (bytes: Buffer) => ({ start: file(bytes), goal: file(bytes) });
  return [
    readsBoard("judge's text", [judge, Buffer.from("2 2\n1 0\n00\n0?\n01\n10 inf\n2,2\n")], (bytes) => ({
      board: file(bytes),
    })),
    readsBoard("JSON board", [sample("test/fixtures/version-1/grid-board.json"), graph], (bytes) => ({
      board: file(bytes),
    })),
    readsBoard("matrix", matrices, layers),
    readsBoard("matrix of limits", matrices, (bytes) => ({ ...layers(matrices[0]), limits: file(bytes) })),
    readsBoard(
      "PNG",
      pictures.map((name) => sample(`test/fixtures/png/${name}.png`)),
      (bytes) => layers(withChecksums(bytes)),
    ),
    readsBoard("map", [map], (bytes) => ({ map: file(bytes), scenario: file(scenario) })),
    readsBoard("scenario", [scenario], (bytes) => ({ map: file(map), scenario: file(bytes) })),
    ...[judge, graph].flatMap((bytes) => planTargets(parseBoard(`${bytes}`))),
    {
      name: "share link",
      samples: [sample("test/fixtures/version-1/link.txt")],
      read: async (bytes) => checkBoard(await readLink(`${bytes}`)),
    },
    {
      name: "share link's content",
      samples: [sample("test/fixtures/version-1/grid-board.json"), graph],
      read: async (bytes) => checkBoard(await readLink(`#v1.${deflateSync(bytes).toString("base64url")}`)),
    },
    {
      name: "DIMACS",
      samples: [
        Buffer.from([...writeDimacs(boardNetwork({ start: ["10"], goal: ["?1"] }), { comment: "a" })].join("")),
      ],
      read: (bytes) => parseDimacs(`${bytes}`),
    },
  ];
}

/** Runs one case for each seed. Returns how often each reader gave a value or refused, and every other outcome. */
export async function fuzz(cases: number, firstSeed = 0) {
  const all = targets();
  const counts = Object.fromEntries(all.map(({ name }) => [name, { read: 0, refused: 0 }]));
  const faults: string[] = [];
  for (let seed = firstSeed; seed < firstSeed + cases; seed++) {
    const random = new Random(seed);
    const { name, samples, read } = all[seed % all.length];
    let bytes = samples[random.below(samples.length)];
    for (let edits = 1 + random.below(3); edits > 0; edits--) bytes = mutate(bytes, random);
    try {
      await read(bytes, random);
      counts[name].read++;
    } catch (error) {
      if (error instanceof InputError && !/\p{Cc}/u.test(error.message)) counts[name].refused++;
      else faults.push(`seed ${seed}, ${name}: ${error} on ${JSON.stringify(`${bytes}`)}`);
    }
  }
  return { counts, faults };
}

if (import.meta.main) {
  const [cases = 1_000_000, firstSeed = 0] = process.argv.slice(2).map(Number);
  const { counts, faults } = await fuzz(cases, firstSeed);
  console.table(counts);
  console.log([...faults.slice(0, 20), `${cases} cases, ${faults.length} faults`].join("\n"));
  process.exitCode = faults.length > 0 ? 1 : 0;
}
