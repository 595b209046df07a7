import { type BoardFiles, InputError, MAX_FILE_BYTES, type SourceFile } from "swapflow";
import { inflate } from "../share/inflate.ts";

/** What a handful of files comes to: a board, or a part that waits for the rest. */
export type Sorted = { readonly files: BoardFiles } | { readonly missing: string };

const named = (files: readonly SourceFile[], pattern: RegExp) => files.find(({ name }) => pattern.test(name));

const MAP = /\.map$/i;
const SCENARIO = /\.scen$/i;
const START = /start/i;
const GOAL = /goal|target/i;
const LIMITS = /limit|wall/i;

export const isPart = ({ name }: SourceFile) => [/\.png$/i, MAP, SCENARIO].some((kind) => kind.test(name));

/** Whether a file that does not read as a whole board may be a matrix, and not just broken. */
export const mayBePart = ({ name }: SourceFile) =>
  !/\.json$/i.test(name) && [/\.[ct]sv$/i, START, GOAL, LIMITS].some((hint) => hint.test(name));

/** Reads a file, and unpacks it if it is gzip, as the command does. */
export async function toSourceFile(file: File): Promise<SourceFile> {
  const { name } = file;
  if (file.size > MAX_FILE_BYTES) {
    throw new InputError(`it is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`, { file: name });
  }
  const content = new Uint8Array(await file.arrayBuffer());
  if (content[0] !== 0x1f || content[1] !== 0x8b) return { name, content };
  const unpacked = await inflate(content, "gzip", MAX_FILE_BYTES).catch((error: InputError) =>
    Promise.reject(error.inFile(name)),
  );
  return { name: name.replace(/\.gz$/i, ""), content: new Uint8Array(await unpacked.arrayBuffer()) };
}

/** Gives each file its role by its name. Matrices whose names do not say are the start, goal and limits in turn. */
export function sortParts(parts: readonly SourceFile[]): Sorted {
  const [map, scenario] = [named(parts, MAP), named(parts, SCENARIO)];
  if (map && scenario) return parts.length === 2 ? { files: { map, scenario } } : tooMany(parts);
  if (map || scenario) return parts.length === 1 ? { missing: map ? "the scenario" : "the map" } : tooMany(parts);
  // A word that is in every name, as in "target-start.png" and "target-end.png", says nothing.
  const [namedStart, namedGoal, namedLimits] = [START, GOAL, LIMITS].map((role) => {
    const matches = parts.filter(({ name }) => role.test(name));
    return matches.length === 1 ? matches[0] : undefined;
  });
  const rest = new Set(parts);
  const claim = (file: SourceFile | undefined) => (file && rest.delete(file) ? file : undefined);
  const claimed = [namedStart, namedGoal, namedLimits].map(claim);
  const [start, goal, limits] = claimed.map((file) => file ?? claim([...rest][0]));
  if (rest.size > 0) return tooMany(parts);
  return start && goal ? { files: { start, goal, limits } } : { missing: start ? "the goal" : "the start" };
}

function tooMany({ length }: readonly SourceFile[]): never {
  throw new InputError(
    `these ${length} files do not make one board: give a board file, or a start, a goal and perhaps limits, or a map and a scenario`,
  );
}

/** Says which file became what. */
export function describeFiles(files: BoardFiles): string {
  if ("board" in files) return files.board.name;
  return Object.entries(files)
    .flatMap(([role, file]) => (typeof file === "object" ? [`${file.name} as the ${role}`] : []))
    .join(", ");
}
