import { type Board, toBoard } from "swapflow";

const START: Record<string, number> = { o: 1, "@": 1 };
const GOAL: Record<string, number> = { x: 1, "@": 1 };

/** A board from a sketch: `o` a piece, `x` a goal, `@` both, `#` a wall, and a digit a cell with its own limit. */
function sketch(picture: string, limit: number, neighbors: 4 | 8 = 8): Board {
  const rows = picture.trim().split(/\s+/);
  const layer = (read: (sign: string) => number) => rows.map((row) => [...row].map(read));
  return toBoard({
    start: layer((sign) => START[sign] ?? 0),
    goal: layer((sign) => GOAL[sign] ?? 0),
    limits: layer((sign) => (sign === "#" ? 0 : Number(sign) || limit)),
    neighbors,
  });
}

const DOORS = `
  ...................
  .........#.........
  .........#.........
  .........#.........
  .....oo..#...x.....
  ....oooo.#..xxx....
  ....oooo.8.xxxxx...
  ....oooo.#..xxx....
  .....oo..#..x.x....
  .........#..x.x....
  .........#.........
  .........#.........
  .........9.........`;

const MAZE = `
  oo..#.......#......
  oo..#.#####.#.####.
  oo..#.#...#...#....
  .####.#.#.#####.###
  ......#.#.....#....
  .######.#####.####.
  .#......#...#......
  .#.######.#.######.
  .#.#......#.#....xx
  .#.#.######.#.##.xx
  ...#......#...#..xx`;

const JAM = `
  ......#......
  .ooo..#..xxx.
  .ooo..4..xxx.
  .ooo..#..xxx.
  .ooo..6..xxx.
  ......#......`;

const LOADED_ATOMS = `
  1011010110100110 0110101001011011 1101001110110100 0101110100101101
  1010011010011010 0111000101100111 1100101100010101 0011010011101010
  1010100100101101 0101011001010011 1110010110100110 0010110001011001
  1101001101100110 0110110010011101 1001011011010010 0111010101101101`;

function atomArray(): Board {
  const start = LOADED_ATOMS.trim().split(/\s+/);
  const goal = start.map((_, row) => (row < 3 || row > 12 ? "?".repeat(16) : `???${"1".repeat(10)}???`));
  return toBoard({ start, goal, neighbors: 4 });
}

export const PRESETS = {
  "Three doors": () => sketch(DOORS, Infinity),
  "Contest sample": () => toBoard({ start: ["110", "000", "001"], goal: ["000", "110", "100"], limits: 2 }),
  "Atom array": atomArray,
  Maze: () => sketch(MAZE, Infinity, 4),
  Jam: () => sketch(JAM, Infinity),
  // The shortest trip of all takes the goal that the other piece should have.
  "Second thoughts": () => sketch("o.#... ..xo#. .#...x", 2, 4),
} satisfies Record<string, () => Board>;

export type PresetName = keyof typeof PRESETS;
