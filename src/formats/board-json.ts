import { type Board, FREE, type Graph, type Grid, UNLIMITED } from "../board/board.ts";
import { type BoardInput, toBoard } from "../board/input.ts";
import { InputError } from "../input-error.ts";
import { lineAt, parseJson, stringifyJson } from "./json.ts";
import { packedRows, rowsOf } from "./rows.ts";

/** Reads a board in JSON. A repeated key is an error, as the parser would drop one of its values in silence. */
export function parseBoardJson(text: string): Board {
  const input = parseJson(text) as BoardInput;
  const board = toBoard(input);
  const seen = new Set<string>();
  for (const { 1: key, index } of text.matchAll(new RegExp(`"(${Object.keys(input).join("|")})"\\s*:`, "g"))) {
    if (seen.has(key)) throw new InputError(`the key "${key}" comes twice`, { line: lineAt(text, index) });
    seen.add(key);
  }
  return board;
}

/** A JSON list, from items that are JSON already. */
type Lister = (items: readonly string[]) => string;

const quoted = (rows: readonly string[]) => rows.map((row) => `"${row}"`);

function limitsJson({ limits, columns }: Grid, list: Lister): string {
  const spelled = (text: string) => text.replaceAll(`${UNLIMITED}`, "null");
  if (limits.every((limit) => limit === limits[0])) return spelled(`${limits[0]}`);
  if (limits.every((limit) => limit <= 9)) return list(quoted(packedRows(limits, columns)));
  return list(rowsOf(limits, columns).map((row) => `[${spelled(row.join(","))}]`));
}

function gridFields(grid: Grid, list: Lister): Record<string, string> {
  return {
    start: list(quoted(packedRows(grid.start, grid.columns))),
    goal: list(quoted(packedRows(grid.goal, grid.columns, "?"))),
    limits: limitsJson(grid, list),
    neighbors: `${grid.neighbors}`,
    cutCorners: `${grid.cutCorners}`,
  };
}

function graphFields(graph: Graph, list: Lister): Record<string, string> {
  const { start, goal, limits, firstLink, neighbor, cost } = graph;
  const ids = graph.ids.map(stringifyJson);
  const nodes = ids.map((id, cell) => {
    const limit = limits[cell] === UNLIMITED ? "" : `,"limit":${limits[cell]}`;
    return `{"id":${id},"start":${start[cell]},"goal":${goal[cell] === FREE ? '"?"' : goal[cell]}${limit}}`;
  });
  const edges: string[] = [];
  for (let cell = 0; cell < ids.length; cell++) {
    for (let link = firstLink[cell]; link < firstLink[cell + 1]; link++) {
      if (neighbor[link] < cell) continue;
      edges.push(`[${ids[cell]},${ids[neighbor[link]]}${cost[link] === 1 ? "" : `,${cost[link]}`}]`);
    }
  }
  return { nodes: list(nodes), edges: list(edges) };
}

/** Writes a board as JSON, version 1: a row a line, or with `oneLine` as a record of JSON Lines. */
export function boardToJson(input: Board | BoardInput, { oneLine = false }: { oneLine?: boolean } = {}): string {
  const board = toBoard(input);
  const lineBreak = (depth: number) => (oneLine ? "" : `\n${"  ".repeat(depth)}`);
  const list: Lister = (items) => `[${lineBreak(2)}${items.join(`,${lineBreak(2)}`)}${lineBreak(1)}]`;
  const fields = { version: "1", ...(board.kind === "grid" ? gridFields(board, list) : graphFields(board, list)) };
  const entries = Object.entries(fields).map(([key, json]) => `${lineBreak(1)}"${key}":${oneLine ? "" : " "}${json}`);
  return `{${entries.join(",")}${lineBreak(0)}}\n`;
}
