// Seeded maps like those of multi-agent path finding: walls, 4 neighbors, no limits, and few robots placed at random.
import { canvas, largestArea } from "./boards.mjs";

const ROBOTS_PER_SIDE = 2;

/** Random heights from 0 to 1, which change smoothly over `reach` cells. */
function hills({ side, random }, reach) {
  const knots = Math.ceil(side / reach) + 1;
  const heights = Array.from({ length: knots * knots }, random);
  const mix = (from, to, place) => from + (to - from) * (place % 1);
  return (row, column) => {
    const [down, across] = [row / reach, column / reach];
    const at = Math.floor(down) * knots + Math.floor(across);
    return mix(
      mix(heights[at], heights[at + 1], across),
      mix(heights[at + knots], heights[at + knots + 1], across),
      down,
    );
  };
}

/** Each makes the test of whether a cell is a wall. */
export const floors = {
  /** Rows of shelves, with a clear strip at each end. */
  warehouse:
    ({ side }) =>
    (row, column) =>
      Math.abs(column - side / 2) < 0.35 * side && column % 12 < 10 && row % 4 > 1,
  /** Buildings that cover about a third of the ground. */
  city(tools) {
    const height = hills(tools, 10);
    return (row, column) => height(row, column) > 0.62;
  },
  /** Winding passages through rock, which is most of the board. */
  caves(tools) {
    const [broad, rough] = [48, 12].map((reach) => hills(tools, reach));
    return (row, column) => Math.abs(0.8 * broad(row, column) + 0.2 * rough(row, column) - 0.5) > 0.06;
  },
  /** Rooms of 15 x 15. Four walls in five have a door. */
  offices({ side, random, between }) {
    const rooms = Math.ceil(side / 16);
    const doors = Array.from({ length: 2 * rooms * rooms }, () => (random() < 0.8 ? between(1, 15) : -1));
    return (row, column) => {
      const room = 2 * ((row >> 4) * rooms + (column >> 4));
      return (row % 16 === 0 && column % 16 !== doors[room]) || (column % 16 === 0 && row % 16 !== doors[room + 1]);
    };
  },
};

export function mapInput(floor, side, seed) {
  const tools = canvas(side, seed);
  const { random, field, lowest } = tools;
  const isWall = floors[floor](tools);
  const open = field((_x, _y, i) => (isWall(Math.floor(i / side), i % side) ? 0 : 1));
  const isInside = largestArea(side, open);
  const robots = () => lowest(ROBOTS_PER_SIDE / side, (_x, _y, i) => random() + (isInside(i) ? 0 : 9));
  const rowsOf = (cells, spell) =>
    Array.from({ length: side }, (_, row) => Array.from(cells.subarray(row * side, (row + 1) * side), spell));
  return {
    start: rowsOf(robots()),
    goal: rowsOf(robots()),
    limits: rowsOf(open, (is) => (is ? null : 0)),
    neighbors: 4,
  };
}
