/*
 * Solves seeded random boards under every rule, and random networks by every method, and checks every proof.
 * Usage: npm run soak -- [BOARDS [NETWORKS [FIRST_SEED]]]
 */
import { generate, solve, toBoard, verify } from "../src/index.ts";
import { solveByPasses } from "../test/support/proved.ts";
import { Random, randomGraph, randomGrid, roomyGrid, withFreeCells } from "../test/support/random-boards.ts";
import { provedCost, randomNetwork } from "../test/support/random-networks.ts";

const [boards = 1_000_000, networks = 100_000, firstSeed = 0] = process.argv.slice(2).map(Number);

function generated(random: Random, kind: "maze" | "tight", longest: number) {
  const [rows, columns] = [random.between(4, longest), random.between(4, longest)];
  return generate({ kind, rows, columns, seed: random.below(2 ** 30), neighbors: random.below(2) ? 4 : 8 });
}

/** Most are tiny, where odd cases are densest. One in 25 has coarse levels, and one in 8 is tight, so full of tolls. */
function randomBoard(random: Random) {
  if (random.below(200) === 0) return toBoard(roomyGrid(random, 130));
  if (random.below(200) === 0) return toBoard(withFreeCells(random, roomyGrid(random, 130)));
  if (random.below(400) === 0) return generated(random, "maze", 100);
  if (random.below(8) === 0) return generated(random, "tight", 30);
  const longest = random.below(25) === 0 ? 70 : 10;
  const side = () => random.between(1, longest);
  return toBoard(random.below(10) === 0 ? randomGraph(random, 3 * side()) : randomGrid(random, side(), side()));
}

function soakBoard(random: Random): string {
  const board = randomBoard(random);
  const result = board.kind === "grid" && random.below(3) === 0 ? solveByPasses(board) : solve(board);
  const verdict = verify(board, result, { follow: random.below(2) === 0 });
  if (verdict.status !== result.status) throw new Error(verdict.message);
  if (result.status === "infeasible" && result.mustPass <= result.canPass) throw new Error(result.reason);
  return result.status;
}

function soakNetwork(random: Random): string {
  const nodeCount = random.between(1, random.below(50) === 0 ? 200 : 16);
  const network = randomNetwork(random, nodeCount, random.below(nodeCount * (random.below(8) === 0 ? 40 : 8)));
  return provedCost(network, { atMost: [undefined, "supplies", "demands"][random.below(3)] }).replace(
    /^-?\d+$/,
    "optimal",
  );
}

for (const [name, count, soak] of [
  ["boards", boards, soakBoard],
  ["networks", networks, soakNetwork],
] as const) {
  const outcomes: Record<string, number> = { faults: 0 };
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    try {
      const outcome = soak(new Random(seed));
      outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    } catch (error) {
      if (outcomes.faults++ < 20) console.log(`${name}, seed ${seed}: ${error}`);
      process.exitCode = 1;
    }
  }
  console.log(`${count} ${name}:`, outcomes);
}
