import { InputError } from "../input-error.ts";
import { inBatches } from "../tuning/batches.ts";
import { checkArcCount, MAX_AMOUNT, MAX_NODES } from "./limits.ts";
import { checkKeys, numberNodes, show, toDouble } from "./named.ts";
import { type ArcField, type CostRange, surveyArcs } from "./survey.ts";
import type { AnyNetwork, Network, NodeId } from "./types.ts";

/** A network whose every value has been checked. The arrays may be the caller's, so nothing writes to them. */
export interface Columns {
  readonly nodeCount: number;
  readonly tails: Int32Array;
  readonly heads: Int32Array;
  readonly costs: Float64Array;
  readonly capacities: Float64Array;
  /** Absent when all are 0. */
  readonly lowerBounds: Float64Array | undefined;
  readonly supplies: Float64Array;
  readonly costRange: CostRange;
  readonly names: Names;
}

/** Translates between node numbers and what the caller calls the nodes. */
export class Names {
  readonly ids: NodeId[] | undefined;
  readonly #numbers: Map<NodeId, number> | undefined;
  readonly #network: Network;

  constructor(network: Network, numbers?: Map<NodeId, number>) {
    this.#network = network;
    this.#numbers = numbers;
    this.ids = numbers && [...numbers.keys()];
  }

  idsOf(nodes: number[]): NodeId[] {
    const { ids } = this;
    return ids ? nodes.map((node) => ids[node]) : nodes;
  }

  /** The node's number, or -1 if there is no such node. */
  numberOf(id: NodeId): number {
    if (this.#numbers) return this.#numbers.get(id) ?? -1;
    return typeof id === "number" && Number.isInteger(id) && id >= 0 && id < this.#network.nodeCount ? id : -1;
  }

  node(node: number): string {
    return this.ids ? `node ${show(this.ids[node])}` : `the node at index ${node}`;
  }

  arc(arc: number): string {
    const { ids } = this;
    const { tails, heads } = this.#network;
    return ids ? `arcs[${arc}] (${show(ids[tails[arc]])} to ${show(ids[heads[arc]])})` : `the arc at index ${arc}`;
  }
}

const NETWORK_KEYS = ["nodeCount", "tails", "heads", "costs", "capacities", "lowerBounds", "supplies"];
/** Where each form holds an arc's values. */
const ARC_FIELDS = {
  tail: ["from", "tails"],
  head: ["to", "heads"],
  cost: ["cost", "costs"],
  capacity: ["capacity", "capacities"],
  "lower bound": ["lowerBound", "lowerBounds"],
} as const;
const AMOUNT = `a whole number from -${MAX_AMOUNT} to ${MAX_AMOUNT}`;

/** Checks a network in either form. */
export function toColumns(input: AnyNetwork): Columns {
  const isNamed = typeof input === "object" && input !== null && ("arcs" in input || "nodes" in input);
  const { network, numbers } = isNamed ? numberNodes(input) : { network: input as Network, numbers: undefined };
  checkShape(network);
  const { nodeCount } = network;
  const names = new Names(network, numbers);
  const arcs = {
    tails: toNodes(network.tails),
    heads: toNodes(network.heads),
    costs: toDoubles(network.costs),
    capacities: network.capacities
      ? toDoubles(network.capacities, Infinity)
      : new Float64Array(network.tails.length).fill(Infinity),
    lowerBounds: network.lowerBounds && toDoubles(network.lowerBounds),
  };
  const survey = surveyArcs(nodeCount, arcs);
  if ("badField" in survey) {
    const { badField, arc } = survey;
    const [key, column] = ARC_FIELDS[badField];
    const given = isNamed ? input.arcs[arc][key] : network[column]?.[arc];
    const wanted = describeWanted(badField, nodeCount, arcs.lowerBounds?.[arc] ?? 0);
    throw new InputError(`the ${badField} of ${names.arc(arc)} is ${show(given)}, but must be ${wanted}`);
  }

  const supplies = network.supplies ? toDoubles(network.supplies) : new Float64Array(nodeCount);
  const node = findNonAmount(supplies);
  if (node >= 0) {
    throw new InputError(
      `the supply of ${names.node(node)} is ${show(network.supplies?.[node])}, but must be ${AMOUNT}`,
    );
  }
  const { tails, heads, costs, capacities } = arcs;
  const lowerBounds = survey.hasLowerBounds ? arcs.lowerBounds : undefined;
  return { nodeCount, tails, heads, costs, capacities, lowerBounds, supplies, costRange: survey.costRange, names };
}

function describeWanted(field: ArcField, nodeCount: number, lowerBound: number): string {
  if (field === "cost") return "a finite number";
  if (field === "lower bound") return AMOUNT;
  if (field === "capacity") return `Infinity or a whole number, no less than the lower bound ${lowerBound}`;
  return `a node from 0 to ${nodeCount - 1}`;
}

/** Checks that a caller's flows are whole, and one to an arc. */
export function toFlows({ tails, names }: Columns, given: ArrayLike<number>): Float64Array {
  if (given?.length !== tails.length) throw new InputError(`the flows must be ${tails.length} numbers, one to an arc`);
  const flows = toDoubles(given);
  const arc = findNonAmount(flows);
  if (arc >= 0) throw new InputError(`the flow of ${names.arc(arc)} is ${show(given[arc])}, but must be ${AMOUNT}`);
  return flows;
}

function checkShape(network: Network): void {
  checkKeys(network, NETWORK_KEYS, () => "the network");
  const { nodeCount } = network;
  if (!Number.isInteger(nodeCount) || nodeCount < 0 || nodeCount > MAX_NODES) {
    throw new InputError(`nodeCount is ${show(nodeCount)}, but must be a whole number from 0 to ${MAX_NODES}`);
  }
  for (const key of ["tails", "heads", "costs", "capacities", "lowerBounds", "supplies"] as const) {
    const column = network[key];
    if (column === undefined && key !== "tails" && key !== "heads" && key !== "costs") continue;
    if (typeof column !== "object" || !Number.isInteger(column?.length)) {
      throw new InputError(`${key} is ${show(column)}, but must be an array or a typed array`);
    }
    const [count, things] = key === "supplies" ? [nodeCount, "nodes"] : [network.tails.length, "arcs"];
    if (column.length !== count) {
      throw new InputError(`${key} has ${column.length} values, but the network has ${count} ${things}`);
    }
    checkArcCount(count);
  }
}

/** JSON writes an infinite capacity as null. */
function toDoubles(values: ArrayLike<unknown>, ofNull = NaN): Float64Array {
  if (values instanceof Float64Array) return values;
  if (ArrayBuffer.isView(values) && typeof values[0] === "number") return new Float64Array(values as ArrayLike<number>);
  const doubles = new Float64Array(values.length);
  inBatches(0, doubles.length, (from, to) => {
    for (let i = from; i < to; i++) {
      const value = values[i];
      if (value === null) doubles[i] = ofNull;
      else doubles[i] = toDouble(value);
    }
  });
  return doubles;
}

/** What is not a whole number of 32 bits becomes -1, which is no node. */
function toNodes(values: ArrayLike<unknown>): Int32Array {
  if (values instanceof Int32Array) return values;
  const nodes = new Int32Array(values.length);
  inBatches(0, nodes.length, (from, to) => {
    for (let i = from; i < to; i++) {
      const value = values[i];
      nodes[i] = typeof value === "number" && (value | 0) === value ? value : -1;
    }
  });
  return nodes;
}

function findNonAmount(amounts: Float64Array): number {
  for (let i = 0; i < amounts.length; i++) if (!Number.isSafeInteger(amounts[i])) return i;
  return -1;
}
