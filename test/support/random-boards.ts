import { FREE } from "../../src/board/board.ts";
import { Random } from "../../src/generate/random.ts";

export { Random };

export const pick = (random, choices) => choices[random.below(choices.length)];

/** Every mix of the rules of a grid. */
export const RULES = [{ neighbors: 8 }, { neighbors: 8, cutCorners: false }, { neighbors: 4 }].flatMap((moves) =>
  [false, true].flatMap((free) => [false, true].map((walls) => ({ ...moves, free, walls }))),
);

function shuffleGoals(random, cells) {
  const open = cells.filter(({ limit }) => limit !== 0);
  open.forEach((cell, index) => {
    const other = open[random.below(index + 1)];
    [cell.goal, other.goal] = [other.goal, cell.goal];
  });
}

/** Cells whose counts mostly match, and whose blocked cells mostly stay, so that few boards are settled at a glance. */
function randomCells(random, count, { free, walls }, reach) {
  const highest = random.between(2, reach);
  const lowest = pick(random, [1, 1, 2, highest]);
  const [wallShare, freeShare] = [walls ? random.between(5, 30) : 0, free ? random.between(10, 80) : 0];
  const [pieceShare, unlimitedShare] = [random.between(5, 80), pick(random, [0, 0, 0, 20, 90])];
  const isLopsided = random.below(3) === 0;
  const chance = (percent) => random.below(100) < percent;
  const cells = Array.from({ length: count }, (_, cell) => {
    const start = Number(chance(isLopsided ? (2 * pieceShare * cell) / count : pieceShare));
    const limit = chance(wallShare) ? 0 : chance(unlimitedShare) ? null : random.between(lowest, highest);
    return { start, goal: start, limit };
  });
  shuffleGoals(random, cells);
  for (const cell of cells) if (chance(freeShare)) cell.goal = "?";
  if (chance(5)) pick(random, cells).start ^= 1;
  return cells;
}

/** A grid in its JSON form. */
export function randomGrid(random, rows, columns, rules = pick(random, RULES)) {
  const cells = randomCells(random, rows * columns, rules, 3 + Math.max(rows, columns));
  const layer = (key) =>
    Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns).map((cell) => cell[key]));
  const { neighbors, cutCorners = true } = rules;
  return { start: layer("start"), goal: layer("goal"), limits: layer("limit"), neighbors, cutCorners };
}

/** A grid of short trips that is large enough for coarse levels: in rooms or corridors, with limits that may bind. */
export function roomyGrid(random, longest) {
  const [rows, columns] = [random.between(41, longest), random.between(41, longest)];
  const [height, width] = [0, 1].map(() => pick(random, [2, 3, 4, 7, 12, Infinity, Infinity]));
  const doors = pick(random, [3, 10, 30]);
  const [lowest, spread] = pick(random, [
    [2, 2],
    [3, 1],
    [2, 8],
    [4, 6],
    [20, 20],
    [2 ** 30, 1],
  ]);
  const limits = Array.from({ length: rows * columns }, (_, cell) => {
    const isWall = (Math.floor(cell / columns) + 1) % height === 0 || ((cell % columns) + 1) % width === 0;
    return isWall && random.below(100) >= doors + 200 / Math.min(height, width) ? 0 : lowest + random.below(spread);
  });
  const share = pick(random, [2, 10, 50]);
  const start = limits.map((limit) => Number(limit > 0 && random.below(100) < share));
  const cells = limits.map((limit, cell) => ({ limit, goal: start[cell] }));
  shuffleGoals(random, cells);
  const goal = cells.map((cell) => cell.goal);
  const { neighbors, cutCorners = true } = pick(random, RULES);
  return { rows, columns, start, goal, limits, neighbors, cutCorners };
}

/**
 * Frees the cells of a flat grid that `kinds` names by their goal: all of one kind and a few of the other, or a few of both.
 * So there are pieces to spare, or places, or both.
 */
export function withFreeCells(random, grid, kinds = pick(random, ["empty", "full", "both"])) {
  const few = pick(random, [0, 1, 10, 50, 300]);
  const perThousand = [kinds === "empty" ? 1000 : few + 1, kinds === "full" ? 1000 : few];
  return { ...grid, goal: grid.goal.map((goal) => (random.below(1000) < perThousand[goal] ? FREE : goal)) };
}

/** A graph in its JSON form, with repeated edges, self loops and now and then a hub. */
export function randomGraph(random, count, rules = pick(random, RULES)) {
  const nodes = randomCells(random, count, rules, 4 + (count >> 2)).map((cell, index) => ({
    id: index % 2 ? `n${index}` : index,
    ...cell,
  }));
  const highestCost = pick(random, [1, 3, 9]);
  const hasHub = random.below(4) === 0;
  const edges = Array.from({ length: random.between(count - 1, 3 * count) }, () => [
    (hasHub && random.below(4) > 0 ? nodes[0] : pick(random, nodes)).id,
    pick(random, nodes).id,
    random.between(1, highestCost),
  ]);
  return { nodes, edges };
}

/** A grid from one line such as `"110 000 / 011 000 / 222 222"`: start, goal and limits. */
export function gridOf(text, rules = {}) {
  const [start, goal, limits] = text.split("/").map((block) => block.trim().split(" "));
  return { start, goal, limits, ...rules };
}

/** The answer as a contest prints it. */
export const answerOf = (result) => (result.status === "optimal" ? result.cost : -1);
