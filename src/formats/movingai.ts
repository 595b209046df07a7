import { type Board, type Grid, UNLIMITED } from "../board/board.ts";
import { checkSize, counted, describe } from "../board/values.ts";
import { InputError, quote } from "../input-error.ts";
import { cleanText, hasLetter, Lines } from "./text.ts";

/** A grid from a MovingAI scenario. */
export interface MapBoard extends Grid {
  /** The cell where each agent starts, in the scenario's order. */
  readonly agents: Int32Array;
}

export const isMapBoard = (board: Board): board is MapBoard => "agents" in board;

export type Terrain = Pick<Grid, "rows" | "columns" | "limits">;

const OPEN = ".GS";
const BLOCKED = "@OTW";
const NOT_TERRAIN = -1;

const LIMIT_OF_CODE = /* @__PURE__ */ Int32Array.from({ length: 128 }, (_, code) => {
  const symbol = String.fromCharCode(code).toUpperCase();
  return OPEN.includes(symbol) ? UNLIMITED : BLOCKED.includes(symbol) ? 0 : NOT_TERRAIN;
});

/** Reads up to the line `map`. Lines other than the height and the width, such as the type, change nothing. */
function readMapHeader(lines: Lines): [rows: number, columns: number] {
  const sides = new Map<string, number>();
  for (;;) {
    const line = lines.next()?.trim();
    if (line === undefined || !hasLetter(line)) {
      throw lines.error('expected a MovingAI header: the lines "type", "height", "width" and "map"');
    }
    const [key, ...values] = line.toLowerCase().split(/[ \t]+/, 3);
    if (key === "map" && values.length === 0) break;
    if (key !== "height" && key !== "width") continue;
    if (!/^\d+$/.test(values.join(" "))) throw lines.error(`expected "${key}" and a number, but found ${quote(line)}`);
    if (sides.has(key)) throw lines.error(`the header gives the ${key} twice`);
    sides.set(key, Number(values[0]));
  }
  const [rows, columns] = [sides.get("height"), sides.get("width")];
  if (rows === undefined || columns === undefined) throw lines.error("the header must give the height and the width");
  checkSize(rows, columns);
  return [rows, columns];
}

function readMapRow(lines: Lines, line: string, limits: Int32Array, first: number): void {
  for (let column = 0; column < line.length; column++) {
    const limit = LIMIT_OF_CODE[line.charCodeAt(column)] ?? NOT_TERRAIN;
    if (limit === NOT_TERRAIN) {
      throw lines.error(`column ${column + 1} is ${quote(line[column])}, but must be one of ${OPEN}${BLOCKED}`);
    }
    limits[first + column] = limit;
  }
}

/** Reads a MovingAI map. */
export function parseMap(text: string): Terrain {
  const lines = new Lines(cleanText(text));
  const [rows, columns] = lines.placing(() => readMapHeader(lines));
  const limits = new Int32Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    const line = lines.next()?.trim();
    if (line === undefined) throw lines.error(`the map ends after ${counted(row, "row")}, but its height is ${rows}`);
    if (line.length !== columns) {
      throw lines.error(`the map's row ${row + 1} has ${counted(line.length, "cell")}, but its width is ${columns}`);
    }
    readMapRow(lines, line, limits, row * columns);
  }
  if (lines.next() !== undefined) throw lines.error(`the map goes on past its height of ${rows}`);
  return { rows, columns, limits };
}

const FIELDS = "bucket, map, width, height, start x, start y, goal x, goal y, length";

/** A row as the benchmark sets have it. A repeated group would be slower to match. */
const USUAL_ROW = /^\d+\t[^\t]+\t\d{1,9}\t\d{1,9}\t\d{1,9}\t\d{1,9}\t\d{1,9}\t\d{1,9}\t[\d.]+$/;
const TAB = 9;
const ZERO = 48;

/** Reading digits takes a fraction of the time that cutting out and converting words does. It starts from the row's end. */
function numbersOfUsualRow(line: string): number[] {
  const numbers = [0, 0, 0, 0, 0, 0];
  let at = line.length - 1;
  while (line.charCodeAt(at) !== TAB) at--;
  for (let field = numbers.length - 1; field >= 0; field--) {
    let value = 0;
    for (let unit = 1, code = line.charCodeAt(--at); code !== TAB; unit *= 10, code = line.charCodeAt(--at)) {
      value += unit * (code - ZERO);
    }
    numbers[field] = value;
  }
  return numbers;
}

/** Width, height, start x and y, goal x and y. They are counted from the end, as a map's name may hold blanks. */
function numbersOfRow(line: string): number[] | undefined {
  if (USUAL_ROW.test(line)) return numbersOfUsualRow(line);
  const fields = line.trim().includes("\t") ? line.trim().split(/\t+/) : (line.match(/[^\s,;"]+/g) ?? []);
  const numbers = fields.slice(-7, -1).map((field) => (/^\d+(?:\.0*)?$/.test(field.trim()) ? Number(field) : NaN));
  const isNamed = fields.length === 9 || (fields.length > 9 && Number.isNaN(Number(fields.at(-8))));
  return isNamed && !numbers.some(Number.isNaN) ? numbers : undefined;
}

/** Puts a scenario's first `agents` rows, or all of them, on a map. Any agent may take any goal. */
export function parseScenario(text: string, terrain: Terrain, agents?: number): MapBoard {
  if (agents !== undefined && !(Number.isInteger(agents) && agents >= 0)) {
    throw new InputError(`agents is ${describe(agents)}, but must be a whole number, 0 or more`);
  }
  const { rows, columns, limits } = terrain;
  const layers = { start: new Uint8Array(limits.length), goal: new Uint8Array(limits.length) };
  const lines = new Lines(cleanText(text));
  const starts: number[] = [];

  const misplaced = (layer: string, x: number, y: number, where: string) =>
    lines.error(`the ${layer} at x ${x}, y ${y} is ${where}`);

  function place(layer: "start" | "goal", x: number, y: number): number {
    const cell = y * columns + x;
    const pieces = layer === "start" ? layers.start : layers.goal;
    if (x >= columns || y >= rows) throw misplaced(layer, x, y, "outside the map");
    if (limits[cell] === 0) throw misplaced(layer, x, y, "on a wall");
    if (pieces[cell] === 1) throw misplaced(layer, x, y, `an earlier agent's ${layer} too`);
    pieces[cell] = 1;
    return cell;
  }

  let found = 0;
  function readAgent(line: string): void {
    const numbers = numbersOfRow(line);
    if (numbers === undefined) {
      // The version line, a title or column names. A spoiled row has more numbers than they do.
      if (found === 0 && hasLetter(line) && (line.match(/\d+/g)?.length ?? 0) < 6) return;
      throw lines.error(`expected ${FIELDS}, but found ${quote(line.trim())}`);
    }
    if (found++ >= (agents ?? Infinity)) return;
    const [width, height, startX, startY, goalX, goalY] = numbers;
    if (width !== columns || height !== rows) {
      throw lines.error(`this row is for width ${width} and height ${height}, but the map has ${columns} and ${rows}`);
    }
    starts.push(place("start", startX, startY));
    place("goal", goalX, goalY);
  }

  for (let line = lines.nextShort(); line !== undefined; line = lines.nextShort()) readAgent(line);
  if (found < (agents ?? 1)) {
    const asked = agents === undefined ? "" : `, but ${agents} were asked for`;
    throw new InputError(`the scenario has ${counted(found, "agent")}${asked}`);
  }
  return { kind: "grid", ...terrain, ...layers, neighbors: 4, cutCorners: false, agents: Int32Array.from(starts) };
}
