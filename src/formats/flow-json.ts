import type { FlowResult } from "../flow/types.ts";

const NUMBERS_A_CHUNK = 1 << 13;

function* listChunks(values: Float64Array): Generator<string, void> {
  for (let first = 0; first < values.length; first += NUMBERS_A_CHUNK) {
    yield (first > 0 ? "," : "") + values.subarray(first, first + NUMBERS_A_CHUNK).join(",");
  }
}

/** The result for a DIMACS network as JSON, in pieces. Nodes and arcs count from 1, as in the file. */
export function* flowJson(result: FlowResult): Generator<string, void> {
  const fromOne = (indexes: readonly number[]) => indexes.map((index) => index + 1);
  if (result.status === "optimal") {
    // The cost keeps all its digits, even where a reader's numbers cannot.
    yield `{"status":"optimal","cost":${result.cost},"tolerance":${result.tolerance},"method":"${result.method}"`;
    yield ',"flows":[';
    yield* listChunks(result.flows);
    yield '],"potentials":[';
    yield* listChunks(result.potentials);
    yield "]}\n";
  } else if (result.status === "infeasible") {
    yield `${JSON.stringify({ ...result, cut: { ...result.cut, nodes: fromOne(result.cut.nodes) } })}\n`;
  } else {
    yield `${JSON.stringify(result.status === "unbounded" ? { ...result, cycle: fromOne(result.cycle) } : result)}\n`;
  }
}
