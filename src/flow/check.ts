import { InputError } from "../input-error.ts";
import { type Columns, toColumns, toFlows } from "./columns.ts";
import { flowCost, toWholeCosts } from "./costs.ts";
import { checkKeys, show } from "./named.ts";
import { TERMINAL_KEYS, toTerminals, withShipment } from "./terminals.ts";
import type {
  AnyNetwork,
  Cut,
  FlowOptions,
  FlowResult,
  FlowVerdict,
  MaxFlowResult,
  NodeId,
  OptimalFlow,
  Terminals,
} from "./types.ts";
import { SOLVER_KEYS } from "./types.ts";

/** Two potentials up to this size have an exact difference. */
const MAX_POTENTIAL = 2 ** 52;

type Ends = Required<Terminals<number>>;
type AtMost = FlowOptions["atMost"];

/**
 * Checks a result's certificate, in one pass and with none of the methods' code. Give it the options of the call that
 * made the result.
 */
export function checkFlow<N extends AnyNetwork>(
  network: N,
  result: FlowResult<N> | MaxFlowResult<N>,
  options: FlowOptions & Partial<Terminals> = {},
): FlowVerdict {
  checkKeys(options, [...SOLVER_KEYS, ...TERMINAL_KEYS, "atMost"], () => "the options object");
  const columns = toColumns(network);
  const ends = options.source === undefined ? undefined : toTerminals(columns, options as Terminals);
  try {
    checkResult(columns, result as FlowResult<AnyNetwork> | MaxFlowResult<AnyNetwork>, options.atMost, ends);
    return { valid: true };
  } catch (error) {
    if (error instanceof InputError) return { valid: false, fault: error.message };
    throw error;
  }
}

function insist(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new InputError(fault);
}

function checkResult(
  columns: Columns,
  result: FlowResult<AnyNetwork> | MaxFlowResult<AnyNetwork>,
  atMost: AtMost,
  ends: Ends | undefined,
): void {
  insist(typeof result === "object" && result !== null, `the result is ${show(result)}, but must be an object`);
  if (result.status === "optimal" && ends) {
    insist("value" in result && Number.isSafeInteger(result.value), "the result has no whole value");
    insist(result.value >= 0 && result.value <= ends.limit, "the value is not within the limit");
    checkOptimal(withShipment(columns, ends, result.value), result, undefined);
    if (result.value === ends.limit) return;
    const isInside = toSet(columns, result.minCut);
    insist(isInside[ends.source] && !isInside[ends.sink], "the cut does not part the source from the sink");
    insist(capacityOut(columns, isInside) <= result.value, "the cut could pass more than the value");
  } else if (result.status === "optimal") checkOptimal(columns, result, atMost);
  else if (result.status === "infeasible") checkCut(columns, result.cut, atMost, ends);
  else if (result.status !== "unbounded") insist(false, `the status ${show(result.status)} proves nothing`);
  else if ("cycle" in result) {
    const start = columns.tails[result.cycle?.[0]];
    checkOpenRoute(columns, result.cycle, start, start);
    const { costs } = toWholeCosts(columns);
    insist(result.cycle.reduce((sum, arc) => sum + BigInt(costs[arc]), 0n) < 0, "the cycle's cost is not negative");
  } else {
    insist(ends?.limit === Infinity, "a path proves nothing unless the flow goes from a source and has no limit");
    checkOpenRoute(columns, result.path, ends.source, ends.sink);
  }
}

/** The least and the most that a node may send out, less what it takes in. */
function rangeOf(supply: number, atMost: AtMost): [least: number, most: number] {
  return [atMost === "supplies" ? Math.min(supply, 0) : supply, atMost === "demands" ? Math.max(supply, 0) : supply];
}

function checkOptimal(columns: Columns, result: OptimalFlow<AnyNetwork>, atMost: AtMost): void {
  const { nodeCount, tails, heads, costs, capacities, lowerBounds, supplies, names } = columns;
  const whole = toWholeCosts(columns);
  const flows = toFlows(columns, result.flows);
  // After a trip through JSON, a map is a list of pairs.
  const pairs = Array.from((names.ids && (result.potentials as Iterable<[NodeId, number]>)) ?? []);
  const byId = new Map(pairs.filter((pair) => Array.isArray(pair)));
  const potentials = Float64Array.from({ length: nodeCount }, (_, node) => {
    const given = names.ids ? byId.get(names.ids[node]) : (result.potentials as ArrayLike<number>)?.[node];
    const isSound = typeof given === "number" && Math.abs(given) <= MAX_POTENTIAL;
    if (isSound && (whole.tolerance > 0 || Number.isInteger(given))) return given;
    throw new InputError(`the potential of ${names.node(node)} is ${show(given)}, which cannot be checked exactly`);
  });

  const sent = new Array<bigint>(nodeCount).fill(0n);
  flows.forEach((flow, arc) => {
    const least = lowerBounds?.[arc] ?? 0;
    const gain = potentials[tails[arc]] - potentials[heads[arc]] - costs[arc];
    if (flow < least || flow > capacities[arc]) insist(false, `the flow of ${names.arc(arc)} is outside its bounds`);
    if (gain > whole.tolerance ? flow < capacities[arc] : gain < -whole.tolerance && flow > least) {
      insist(false, `the potentials say that ${names.arc(arc)} should carry ${gain > 0 ? "more" : "less"}`);
    }
    if (flow === 0) return;
    sent[tails[arc]] += BigInt(flow);
    sent[heads[arc]] -= BigInt(flow);
  });
  sent.forEach((amount, node) => {
    const [least, most] = rangeOf(supplies[node], atMost);
    if (amount < least || amount > most) {
      insist(false, `${names.node(node)} sends out ${amount}, but its supply is ${supplies[node]}`);
    }
    if (potentials[node] > whole.tolerance ? amount > least : potentials[node] < -whole.tolerance && amount < most) {
      insist(false, `the potentials say that ${names.node(node)} should send another amount`);
    }
  });
  const cost = flowCost(flows, columns, whole);
  insist(String(result.cost) === String(cost), `the flow costs ${cost}, not ${result.cost}`);
}

function toSet({ nodeCount, names }: Columns, nodes: readonly NodeId[] | undefined): Uint8Array {
  insist(Array.isArray(nodes), "the result has no cut");
  const isInside = new Uint8Array(nodeCount);
  for (const id of nodes) {
    if (names.numberOf(id) < 0) insist(false, `the cut names ${show(id)}, which is not a node`);
    isInside[names.numberOf(id)] = 1;
  }
  return isInside;
}

/** The most that can leave a set of nodes, less what must enter it. */
function capacityOut({ tails, heads, capacities, lowerBounds }: Columns, isInside: Uint8Array): bigint | number {
  let total = 0n;
  for (let arc = 0; arc < tails.length; arc++) {
    if (isInside[tails[arc]] === isInside[heads[arc]]) continue;
    if (!isInside[tails[arc]]) total -= BigInt(lowerBounds?.[arc] ?? 0);
    else if (capacities[arc] === Infinity) return Infinity;
    else total += BigInt(capacities[arc]);
  }
  return total;
}

function checkCut(columns: Columns, cut: Cut<NodeId>, atMost: AtMost, ends: Ends | undefined): void {
  const isInside = toSet(columns, cut?.nodes);
  const isOut = cut.direction === "out";
  let required = 0n;
  columns.supplies.forEach((supply, node) => {
    const [least, most] = rangeOf(supply, atMost);
    if (isInside[node]) required += BigInt(isOut ? least : -most);
  });
  const isSender = isOut ? isInside : isInside.map((inside) => 1 - inside);
  const border = capacityOut(columns, isSender);
  // What reaches the sink has left the set too.
  const drained = ends && isSender[ends.sink] && !isSender[ends.source] ? ends.limit : 0;
  insist(border < Infinity && drained < Infinity, "an arc across the cut has no capacity limit");
  const possible = BigInt(border) + BigInt(drained);
  insist(required > possible, `the cut must pass ${required}, and can pass ${possible}`);
  insist(
    cut.required === Number(required) && cut.possible === Number(possible),
    `the cut must pass ${required} and can pass ${possible}, not ${cut.required} and ${cut.possible}`,
  );
}

function checkOpenRoute({ tails, heads, capacities }: Columns, arcs: number[], start: number, end: number): void {
  insist(Array.isArray(arcs), "the result has no list of arcs");
  let node = start;
  for (const arc of arcs) {
    insist(tails[arc] === node, "the arcs do not follow one another");
    insist(capacities[arc] === Infinity, "one of the arcs has a capacity");
    node = heads[arc];
  }
  insist(arcs.length > 0 && node === end, "the arcs do not end where they should");
}
