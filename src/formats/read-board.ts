import { type Board, type Grid, UNLIMITED } from "../board/board.ts";
import type { Layer } from "../board/values.ts";
import { InputError } from "../input-error.ts";
import { type Matrix, parseMatrix } from "./matrix-text.ts";
import { parseMap, parseScenario } from "./movingai.ts";
import { parseBoard } from "./parse-board.ts";
import { checkFileSize, inFile, isPng, type SourceFile, textOfFile } from "./source-file.ts";

/** The files that make one board: a board file, a matrix for each layer, or a MovingAI map and scenario. */
export type BoardFiles =
  | { readonly board: SourceFile }
  | { readonly start: SourceFile; readonly goal: SourceFile; readonly limits?: SourceFile }
  | { readonly map: SourceFile; readonly scenario: SourceFile; readonly agents?: number };

async function readMatrix(file: SourceFile, layer: Layer, start?: Matrix): Promise<Matrix> {
  const { content } = file;
  const png = isPng(content) ? await import("./matrix-png.ts") : undefined;
  return inFile(file.name, () => {
    checkFileSize(content.length);
    const matrix =
      png?.parsePng(content as Uint8Array, layer) ?? parseMatrix(textOfFile(content), layer, start?.columns);
    if (start && (matrix.rows !== start.rows || matrix.columns !== start.columns)) {
      const sizes = `this matrix is ${matrix.rows} x ${matrix.columns}, but the start is ${start.rows} x ${start.columns}`;
      throw new InputError(matrix.doubt ? `${sizes}: ${matrix.doubt}` : sizes);
    }
    return matrix;
  });
}

async function readMatrices(files: Extract<BoardFiles, { start: SourceFile }>): Promise<Grid> {
  const start = await readMatrix(files.start, "start");
  const goal = await readMatrix(files.goal, "goal", start);
  const limits = files.limits && (await readMatrix(files.limits, "limits", start));
  return {
    kind: "grid",
    rows: start.rows,
    columns: start.columns,
    neighbors: 8,
    cutCorners: true,
    start: start.cells as Uint8Array,
    goal: goal.cells as Uint8Array,
    limits: (limits?.cells as Int32Array) ?? new Int32Array(start.cells.length).fill(UNLIMITED),
  };
}

/** Reads a board from the contents of its files. An error names the file. The PNG decoder loads only when needed. */
export async function readBoard(files: BoardFiles): Promise<Board> {
  if ("board" in files) return inFile(files.board.name, () => parseBoard(textOfFile(files.board.content)));
  if ("start" in files) return readMatrices(files);
  const { map, scenario, agents } = files;
  const terrain = inFile(map.name, () => parseMap(textOfFile(map.content)));
  return inFile(scenario.name, () => parseScenario(textOfFile(scenario.content), terrain, agents));
}
