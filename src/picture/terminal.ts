import { type Board, FREE, type Graph, type Grid, UNLIMITED } from "../board/board.ts";
import { directionOf } from "../board/neighbors.ts";
import type { Traffic } from "../board/outcome.ts";
import type { Result } from "../result.ts";
import { shortName } from "./draw.ts";
import type { Overlay } from "./overlays.ts";
import { LIGHT } from "./palette.ts";
import { answerOverlay, type Subject, toSubject } from "./subject.ts";

export interface TextOptions {
  /** The terminal's width in characters. Panels that do not fit side by side go below. */
  readonly width?: number;
  /** Whether to add the terminal's colors. Every mark can be told from the others without them. */
  readonly color?: boolean;
}

/** The most rows of a grid, or nodes of a graph, that are shown as text. */
const MAX_TEXT_ROWS = 100;

const TONES = { piece: 34, faint: 2, alarm: 31, region: 33, title: 1, plain: 0 };
type Mark = readonly [text: string, tone: keyof typeof TONES];

const PIECE: Mark = ["●", "piece"];
const EMPTY: Mark = ["·", "faint"];
const WALL: Mark = ["#", "plain"];
const FREE_CELL: Mark = ["?", "faint"];
const ARRIVAL: Mark = ["○", "piece"];
const FORK: Mark = ["+", "piece"];
const REGION: Mark = ["x", "region"];
const BOTTLENECK: Mark = ["!", "alarm"];
/** By direction. */
const ARROWS = "→←↓↑↘↖↙↗";
const GAP = "   ";
const TOO_LARGE = "This board is too large to show here; `swapflow render` draws it as a picture.\n";

interface Panel {
  readonly title: string;
  readonly markOf: (cell: number) => Mark;
}

type Painter = (mark: Mark) => string;

/** A small board as text, or one line that says that it is too large. */
export function renderText(result: Result, { width = 80, color = false }: TextOptions = {}): string {
  const subject = toSubject(result);
  const { board } = subject;
  const [rows, columns] = board.kind === "grid" ? [board.rows, board.columns] : [board.ids.length, 1];
  if (rows > MAX_TEXT_ROWS || 2 * columns - 1 > width) return TOO_LARGE;
  const paint: Painter = ([text, tone]) => (color && tone !== "plain" ? `\x1b[${TONES[tone]}m${text}\x1b[0m` : text);
  const { panels, keys } = panelsOf(subject, answerOverlay(subject, LIGHT));
  const blocks = panels.map((panel) => blockOf(panel, rows, columns, paint));
  const lines = board.kind === "grid" ? wrap(blocks, width) : tableOf(subject, board, blocks, paint);
  const legend = keys.map(([mark, meaning]) => `${paint(mark)} ${meaning}`).join("  ");
  return `${[...lines, "", legend].map((line) => line.trimEnd()).join("\n")}\n`;
}

function panelsOf(subject: Subject, { fill, isFramed }: Overlay): { panels: Panel[]; keys: [Mark, string][] } {
  const { board } = subject;
  const ground = (cell: number) => (board.limits[cell] === 0 ? WALL : EMPTY);
  const panels: Panel[] = [
    { title: "start", markOf: (cell) => (board.start[cell] ? PIECE : ground(cell)) },
    {
      title: "goal",
      markOf: (cell) =>
        board.goal[cell] === 1 ? PIECE : board.goal[cell] === FREE && board.limits[cell] ? FREE_CELL : ground(cell),
    },
  ];
  const keys: [Mark, string][] = [[PIECE, "piece"]];
  if (board.goal.includes(FREE)) keys.push([FREE_CELL, "free"]);
  if (board.limits.includes(0)) keys.push([WALL, "wall"]);
  if (subject.status === "infeasible") {
    if (subject.region.length === 0) return { panels, keys };
    panels.push({
      title: "bottleneck",
      markOf: (cell) => (isFramed?.(cell) ? BOTTLENECK : fill?.(cell) ? REGION : ground(cell)),
    });
    return { panels, keys: [...keys, [REGION, "stuck region"], [BOTTLENECK, "raise this limit"]] };
  }
  const wear = subject.wear();
  if (board.kind === "grid") {
    panels.push({
      title: "routes",
      markOf: (cell) => (wear[cell] ? routeMark(board, subject.traffic, cell) : ground(cell)),
    });
    keys.push([FORK, "routes part"], [ARRIVAL, "route ends"]);
  }
  const wearMark = (cell: number): Mark =>
    isFramed?.(cell) ? [`${wear[cell]}!`, "alarm"] : [String(wear[cell]), "plain"];
  panels.push({ title: "wear", markOf: (cell) => (wear[cell] ? wearMark(cell) : ground(cell)) });
  if (hasLimits(board)) keys.push([BOTTLENECK, "no more can pass"]);
  return { panels, keys };
}

const hasLimits = ({ limits }: Board) => limits.some((limit) => limit > 0 && limit < UNLIMITED);

function routeMark({ columns }: Grid, { firstEdge, to }: Traffic, cell: number): Mark {
  const ways = firstEdge[cell + 1] - firstEdge[cell];
  if (ways !== 1) return ways === 0 ? ARRIVAL : FORK;
  const next = to[firstEdge[cell]];
  return [
    ARROWS[directionOf(Math.floor(next / columns) - Math.floor(cell / columns), (next % columns) - (cell % columns))],
    "piece",
  ];
}

/** Lines that are all `width` characters wide on the screen. */
interface Block {
  readonly width: number;
  readonly lines: readonly string[];
}

function blockOf({ title, markOf }: Panel, rows: number, columns: number, paint: Painter): Block {
  const marks = Array.from({ length: rows * columns }, (_, cell) => markOf(cell));
  const cellWidth = marks.reduce((most, [text]) => Math.max(most, text.length), 1);
  const rowWidth = columns * (cellWidth + 1) - 1;
  const width = Math.max(title.length, rowWidth);
  const padded = (mark: Mark, to: number) => paint(mark) + " ".repeat(to - mark[0].length);
  const lines = Array.from({ length: rows }, (_, row) => {
    const cells = marks.slice(row * columns, (row + 1) * columns).map((mark) => padded(mark, cellWidth));
    return cells.join(" ") + " ".repeat(width - rowWidth);
  });
  return { width, lines: [padded([title, "title"], width), ...lines] };
}

const sideBySide = (blocks: readonly Block[]) =>
  blocks[0].lines.map((_, row) => blocks.map(({ lines }) => lines[row]).join(GAP));

/** Sets blocks side by side as far as they fit. */
function wrap(blocks: readonly Block[], width: number): string[] {
  const shelves: Block[][] = [];
  let left = 0;
  for (const block of blocks) {
    if (block.width > left) {
      shelves.push([]);
      left = width;
    }
    shelves[shelves.length - 1].push(block);
    left -= block.width + GAP.length;
  }
  const linesOf = (shelf: Block[]) =>
    shelf[0].width > width ? [`${shelf[0].lines[0].trimEnd()}: too wide to show`] : sideBySide(shelf);
  return shelves.flatMap((shelf) => ["", ...linesOf(shelf)]).slice(1);
}

/** A graph has a line a node. Names come last, since their width on the screen is not known. */
function tableOf(subject: Subject, graph: Graph, blocks: readonly Block[], paint: Painter): string[] {
  const names = graph.ids.map((_, node) => {
    if (subject.status === "infeasible") return shortName(graph, node);
    const { firstEdge, to } = subject.traffic;
    const next = Array.from(to.subarray(firstEdge[node], firstEdge[node + 1]), (other) => shortName(graph, other));
    return shortName(graph, node) + (next.length > 0 ? ` ${paint(["→", "piece"])} ${next.join(", ")}` : "");
  });
  return sideBySide([...blocks, { width: 0, lines: [paint(["node", "title"]), ...names] }]);
}
