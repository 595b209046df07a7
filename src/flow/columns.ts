import { InputError } from "../input-error.ts";
import { inBatches } from "../tuning/batches.ts";
import { checkArcCount, MAX_AMOUNT, MAX_NODES } from "./limits.ts";
import { checkKeys, numberNodes, show, toDouble } from "./named.ts";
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

export interface CostRange {
  /** The least cost, or 0 if that is less. */
  readonly least: number;
  /** The greatest cost, or 0 if that is greater. */
  readonly greatest: number;
  readonly isWhole: boolean;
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
  const arcFault = (field: keyof typeof ARC_FIELDS, arc: number, wanted: string) => {
    const [key, column] = ARC_FIELDS[field];
    const given = isNamed ? input.arcs[arc][key] : network[column]?.[arc];
    return new InputError(`the ${field} of ${names.arc(arc)} is ${show(given)}, but must be ${wanted}`);
  };

  const [tails, heads] = (["tail", "head"] as const).map((field) => {
    const nodes = toNodes(network[`${field}s`]);
    const arc = findNonNode(nodes, nodeCount);
    if (arc >= 0) throw arcFault(field, arc, `a node from 0 to ${nodeCount - 1}`);
    return nodes;
  });

  const costs = toDoubles(network.costs);
  const costRange = rangeOf(costs);
  if (!Number.isFinite(costRange.least) || !Number.isFinite(costRange.greatest)) {
    const arc = costs.findIndex((cost) => !Number.isFinite(cost));
    throw arcFault("cost", arc, "a finite number");
  }

  let lowerBounds = network.lowerBounds && toDoubles(network.lowerBounds);
  if (lowerBounds && isAllZero(lowerBounds)) lowerBounds = undefined;
  const badBound = lowerBounds ? findNonAmount(lowerBounds) : -1;
  if (badBound >= 0) throw arcFault("lower bound", badBound, AMOUNT);

  const capacities = network.capacities
    ? toDoubles(network.capacities, Infinity)
    : new Float64Array(tails.length).fill(Infinity);
  const badCapacity = findBadCapacity(capacities, lowerBounds);
  if (badCapacity >= 0) {
    const wanted = `Infinity or a whole number, no less than the lower bound ${lowerBounds?.[badCapacity] ?? 0}`;
    throw arcFault("capacity", badCapacity, wanted);
  }

  const supplies = network.supplies ? toDoubles(network.supplies) : new Float64Array(nodeCount);
  const node = findNonAmount(supplies);
  if (node >= 0) {
    throw new InputError(
      `the supply of ${names.node(node)} is ${show(network.supplies?.[node])}, but must be ${AMOUNT}`,
    );
  }
  return { nodeCount, tails, heads, costs, capacities, lowerBounds, supplies, costRange, names };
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

function findNonNode(nodes: Int32Array, nodeCount: number): number {
  for (let i = 0; i < nodes.length; i++) if (nodes[i] < 0 || nodes[i] >= nodeCount) return i;
  return -1;
}

function findNonAmount(amounts: Float64Array): number {
  for (let i = 0; i < amounts.length; i++) {
    const amount = amounts[i];
    if (Math.floor(amount) !== amount || Math.abs(amount) > MAX_AMOUNT) return i;
  }
  return -1;
}

function findBadCapacity(capacities: Float64Array, lowerBounds: Float64Array | undefined): number {
  for (let arc = 0; arc < capacities.length; arc++) {
    const capacity = capacities[arc];
    if (Math.floor(capacity) !== capacity || capacity < (lowerBounds === undefined ? 0 : lowerBounds[arc])) return arc;
  }
  return -1;
}

function isAllZero(values: Float64Array): boolean {
  for (let i = 0; i < values.length; i++) if (values[i] !== 0) return false;
  return true;
}

function rangeOf(costs: Float64Array): CostRange {
  let least = 0;
  let greatest = 0;
  let isWhole = true;
  for (let arc = 0; arc < costs.length; arc++) {
    const cost = costs[arc];
    if (cost < least) least = cost;
    if (cost > greatest) greatest = cost;
    if (Math.floor(cost) !== cost) {
      isWhole = false;
      if (Number.isNaN(cost)) least = NaN;
    }
  }
  return { least, greatest, isWhole };
}
