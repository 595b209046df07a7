import { type Columns, toColumns } from "../flow/columns.ts";
import type { AnyNetwork, FlowResult } from "../flow/types.ts";
import { escapeControls } from "../input-error.ts";

const CHUNK_LENGTH = 1 << 16;

/** Joins the lines for `count` items into pieces that are worth a write each. */
function* inChunks(count: number, lineOf: (index: number) => string): Generator<string, void> {
  let chunk = "";
  for (let index = 0; index < count; index++) {
    chunk += lineOf(index);
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  if (chunk) yield chunk;
}

/** A network in the DIMACS format, in pieces, so that a large one never sits in memory as text. */
export function writeDimacs(network: AnyNetwork, { comment }: { comment?: string } = {}): Generator<string, void> {
  return networkChunks(toColumns(network), comment?.split(/\r?\n/) ?? []);
}

function* networkChunks(columns: Columns, comments: string[]): Generator<string, void> {
  const { nodeCount, tails, heads, costs, capacities, lowerBounds, supplies } = columns;
  yield* inChunks(comments.length, (line) => `c ${escapeControls(comments[line])}\n`);
  yield `p min ${nodeCount} ${tails.length}\n`;
  yield* inChunks(nodeCount, (node) => (supplies[node] === 0 ? "" : `n ${node + 1} ${supplies[node]}\n`));
  yield* inChunks(tails.length, (arc) => {
    const lower = lowerBounds?.[arc] ?? 0;
    const capacity = capacities[arc] === Infinity ? Math.min(lower, 0) - 1 : capacities[arc];
    return `a ${tails[arc] + 1} ${heads[arc] + 1} ${lower} ${capacity} ${costs[arc]}\n`;
  });
}

/**
 * A result in the DIMACS format, in pieces: `s COST` and an `f TAIL HEAD FLOW` line for each arc in order, so that
 * parallel arcs can be told apart; or else `s` and the status.
 */
export function* writeDimacsSolution<N extends AnyNetwork>(network: N, result: FlowResult<N>): Generator<string, void> {
  if (result.status !== "optimal") {
    yield `s ${result.status}\n`;
    return;
  }
  const { tails, heads } = toColumns(network);
  yield `s ${result.cost}\n`;
  yield* inChunks(tails.length, (arc) => `f ${tails[arc] + 1} ${heads[arc] + 1} ${result.flows[arc]}\n`);
}
