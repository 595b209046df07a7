// Seeded benchmark boards in the judge's text format.
import { seeded } from "./random.mjs";

const UNLIMITED = Infinity;
const FREE = 2;

/** Tools that every family draws with. Coordinates run from 0 to 1. */
export function canvas(side, seed) {
  const random = seeded(seed);
  const cells = side * side;
  const field = (f) =>
    Float64Array.from({ length: cells }, (_, i) =>
      f(((i % side) + 0.5) / side, (Math.floor(i / side) + 0.5) / side, i),
    );
  /** Pieces on the `share` of all cells that score lowest. */
  const lowest = (share, score) => {
    const scores = field(score);
    const order = Uint32Array.from(scores.keys()).sort((a, b) => scores[a] - scores[b] || a - b);
    const pieces = new Uint8Array(cells);
    for (const i of order.subarray(0, Math.round(share * cells))) pieces[i] = 1;
    return pieces;
  };
  const between = (low, high) => low + Math.floor(random() * (high - low + 1));
  return { side, random, field, lowest, between };
}

/** Cells joined to the largest open area, so that no piece starts in a sealed pocket. */
export function largestArea(side, limits) {
  const area = new Int32Array(limits.length).fill(-1);
  let best = -1;
  let bestSize = 0;
  for (let root = 0; root < limits.length; root++) {
    if (area[root] >= 0 || limits[root] === 0) continue;
    const queue = [root];
    area[root] = root;
    for (const i of queue) {
      const x = i % side;
      for (const j of [i - side, i + side, x > 0 ? i - 1 : -1, x < side - 1 ? i + 1 : -1]) {
        if (!(limits[j] > 0 && area[j] < 0)) continue;
        area[j] = root;
        queue.push(j);
      }
    }
    if (queue.length > bestSize) [best, bestSize] = [root, queue.length];
  }
  return (i) => area[i] === best;
}

export const families = {
  /** The judge's kind: half full, two random patterns, digit limits. */
  scatter: ({ random, field, lowest, between }) => [
    lowest(0.5, random),
    lowest(0.5, random),
    field(() => between(4, 9)),
  ],
  /** Few pieces, long trips, and each cell lets at most one piece through. */
  sparse: ({ random, field, lowest, between }) => [
    lowest(0.02, random),
    lowest(0.02, random),
    field(() => between(2, 3)),
  ],
  /** A randomly loaded array packed into a centered square, no limits. */
  gather: ({ random, field, lowest }) => [
    lowest(0.5, random),
    lowest(0.5, (x, y) => Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5))),
    field(() => UNLIMITED),
  ],
  /** An array loaded to 60% must fill a centered square; the spare pieces may end anywhere else. */
  surplus: ({ side, random, field, lowest }) => {
    const square = lowest(0.5, (x, y) => Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5)));
    return [lowest(0.6, random), square.map((piece) => piece || FREE), field(() => 5 + Math.ceil(side / 4))];
  },
  /** A disc of pieces spreads over the board, and worn cells force wide detours. */
  squeeze: ({ side, random, field, lowest }) => {
    const [a, b] = [6.283 * random(), 6.283 * random()];
    const strength = (x, y) => 1 + 0.9 * Math.sin(19 * x + a) * Math.sin(23 * y + b);
    return [
      lowest(0.2, (x, y) => Math.hypot(x - 0.5, y - 0.5)),
      lowest(0.2, random),
      field((x, y) => 4 + Math.ceil(side * 0.27 * strength(x, y) * (0.5 + random()))),
    ];
  },
  /** One dithered picture into another, under a limit that binds in the busy parts. */
  morph: ({ side, random, field, lowest }) => {
    const picture = () => {
      const [a, b, c, d] = [random(), random(), random(), random()].map((r) => 6.283 * r);
      return lowest(
        0.4,
        (x, y) =>
          random() +
          0.3 * Math.sin(9 * x + a) * Math.sin(7 * y + b) +
          0.15 * Math.sin(17 * x + c + 3 * Math.sin(5 * y + d)),
      );
    };
    return [picture(), picture(), field(() => 8 + Math.round(side * 0.06))];
  },
  /** A crowd crosses two walls whose nearest doors cannot take all of it. */
  doors: ({ side, random, field, lowest }) => {
    const isWall = (i) => [0.4, 0.6].some((at) => i % side === Math.floor(at * side)) && Math.floor(i / side) % 16 >= 4;
    const crowd = (centre) => lowest(0.04, (x, y) => random() + (Math.hypot(x - centre, y - 0.5) < 0.15 ? 0 : 9));
    return [crowd(0.22), crowd(0.78), field((_x, _y, i) => (isWall(i) ? 0 : 4 + Math.ceil(side * 0.36)))];
  },
  /** Three cells in ten are blocked; the rest have no limit. */
  rubble: ({ side, random, field, lowest }) => {
    const limits = field(() => (random() < 0.3 ? 0 : UNLIMITED));
    const isOpen = largestArea(side, limits);
    const pattern = () => lowest(0.1, (_x, _y, i) => random() + (isOpen(i) ? 0 : 9));
    return [pattern(), pattern(), limits];
  },
  /** Corridors three cells wide between thin walls, with a few loops: near on the map can be far by road. */
  maze: ({ side, random, field, lowest, between }) => {
    const rooms = Math.ceil(side / 4);
    const openings = new Set();
    const open = (a, b) => openings.add(`${Math.min(a, b)} ${Math.max(a, b)}`);
    const around = (a) =>
      [a - rooms, a + rooms, a % rooms ? a - 1 : -1, (a + 1) % rooms ? a + 1 : -1].filter(
        (b) => b >= 0 && b < rooms * rooms,
      );
    const seen = new Set([0]);
    for (const trail = [0]; trail.length > 0;) {
      const fresh = around(trail.at(-1)).filter((b) => !seen.has(b));
      if (fresh.length === 0) {
        const deadEnd = trail.pop();
        if (random() < 0.02) open(deadEnd, around(deadEnd)[0]);
        continue;
      }
      const next = fresh[between(0, fresh.length - 1)];
      open(trail.at(-1), next);
      seen.add(next);
      trail.push(next);
    }
    const limits = field((_x, _y, i) => {
      const [row, column] = [Math.floor(i / side), i % side];
      const room = (row >> 2) * rooms + (column >> 2);
      const [isFloor, isSide] = [row % 4 === 3, column % 4 === 3];
      const isWall = isFloor
        ? isSide || !openings.has(`${room} ${room + rooms}`)
        : isSide && !openings.has(`${room} ${room + 1}`);
      return isWall ? 0 : UNLIMITED;
    });
    const pattern = () => lowest(0.05, (_x, _y, i) => random() + (limits[i] ? 0 : 9));
    return [pattern(), pattern(), limits];
  },
  /** No plan exists, and no single cell shows it: too many pieces must cross the middle. */
  jammed: ({ side, random, field, lowest, between }) => [
    lowest(0.3, (x) => random() + (x * 24) / side),
    lowest(0.3, (x) => random() - (x * 24) / side),
    field(() => between(4, 9)),
  ],
};

/** Other shapes, kept apart from the families so that they test a solver on what it was not tuned to. */
export const shapes = {
  /** As many cells as the square, in eight long rows. */
  strip: ({ random, field, lowest }) => [lowest(0.3, random), lowest(0.3, random), field(() => UNLIMITED), 8],
  /** Rooms of 15 x 15 with one door in each wall. */
  rooms: ({ side, random, field, lowest }) => {
    const isWall = (along, across) => across % 16 === 15 && along % 16 !== 7;
    const limits = field((_x, _y, i) => {
      const [row, column] = [Math.floor(i / side), i % side];
      return isWall(row, column) || isWall(column, row) ? 0 : 8 + side;
    });
    const pattern = () => lowest(0.2, (_x, _y, i) => random() + (limits[i] ? 0 : 9));
    return [pattern(), pattern(), limits];
  },
  /** A solid block moves to the far corner. */
  block: ({ side, field, lowest }) => [
    lowest(0.16, (x, y) => Math.max(x, y)),
    lowest(0.16, (x, y) => -Math.min(x, y)),
    field(() => side),
  ],
  /** Twenty pieces on an empty board. */
  few: ({ side, random, field, lowest }) => [
    lowest(20 / side ** 2, random),
    lowest(20 / side ** 2, random),
    field(() => 2),
  ],
  /** One piece in 200 is spare, and may stay anywhere. */
  spare: ({ random, field, lowest }) => [
    lowest(0.201, random),
    lowest(0.2, random).map((piece) => piece || FREE),
    field(() => UNLIMITED),
  ],
  /** The pieces must park, and there is a fifth more places than they need. */
  parking: ({ random, field, lowest }) => [
    lowest(0.05, random),
    lowest(0.06, random).map((place) => place * FREE),
    field(() => UNLIMITED),
  ],
  /** No plan exists, and no row or column shows it: a disc of pieces must leave through a worn ring. */
  ring: ({ side, field, lowest, between }) => {
    const radius = (x, y) => Math.hypot(x - 0.5, y - 0.5);
    return [
      lowest(0.16, radius),
      lowest(0.16, (x, y) => -radius(x, y)),
      field((x, y) => (Math.abs(radius(x, y) - 0.3) < 0.05 ? between(2, 5) : side)),
    ];
  },
};

export function boardText(family, side, seed) {
  const [start, goal, limits, wantedRows = side] = { ...families, ...shapes }[family](canvas(side, seed));
  const rows = side ** 2 % wantedRows === 0 ? wantedRows : side;
  const columns = side ** 2 / rows;
  const block = (cells, separator, special, spelling) =>
    Array.from({ length: rows }, (_, row) =>
      Array.from(cells.subarray(row * columns, (row + 1) * columns), (v) => (v === special ? spelling : v)).join(
        separator,
      ),
    ).join("\n");
  const separator = limits.every((limit) => limit <= 9) ? "" : " ";
  return `${rows} ${columns}\n${block(start, "")}\n${block(goal, "", FREE, "?")}\n${block(limits, separator, UNLIMITED, "inf")}\n`;
}
