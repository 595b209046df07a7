import { InputError, quote } from "../input-error.ts";
import { inBatches } from "../tuning/batches.ts";
import { checkArcCount } from "./limits.ts";
import type { NamedNetwork, Network, NodeId } from "./types.ts";

/** A value of any type, for a message. */
export function show(value: unknown): string {
  if (value === undefined) return "missing";
  if (typeof value === "string") return quote(value);
  if (typeof value === "bigint") return `the bigint ${value}`;
  if (typeof value === "number" || typeof value === "boolean" || value === null) return String(value);
  return Array.isArray(value) ? "an array" : `of type ${typeof value}`;
}

/** `includes` is a call, which takes longer than the rest of the check. */
function isAmong(keys: readonly string[], key: string): boolean {
  for (let at = 0; at < keys.length; at++) if (keys[at] === key) return true;
  return false;
}

/** Refuses what is not an object, and any unknown key, so that a typo cannot drop a bound. */
export function checkKeys(value: unknown, keys: readonly string[], name: () => string): void {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new InputError(`${name()} is ${show(value)}, but must be an object`);
  }
  for (const key in value) {
    if (!isAmong(keys, key)) {
      throw new InputError(`${name()} has the unknown key ${quote(key)}; the keys are ${keys.join(", ")}`);
    }
  }
}

const NODE_KEYS = ["id", "supply"];
const ARC_KEYS = ["from", "to", "cost", "capacity", "lowerBound"];

/** What is not a number becomes NaN, which every later check refuses. */
export const toDouble = (value: unknown) => (typeof value === "number" ? value : NaN);

type Numbers = Map<NodeId, number>;

/** Numbers the nodes in order of first mention. The amounts and costs are passed on unchecked. */
export function numberNodes(named: NamedNetwork): { network: Network; numbers: Numbers } {
  checkKeys(named, ["nodes", "arcs"], () => "the network");
  const { nodes = [], arcs } = named;
  for (const [key, list] of Object.entries({ nodes, arcs })) {
    if (!Array.isArray(list)) throw new InputError(`${key} is ${show(list)}, but must be an array`);
  }
  checkArcCount(arcs.length);
  const numbers: Numbers = new Map();
  inBatches(0, nodes.length, (from, to) => readNodes(nodes, numbers, from, to));
  const columns = allocateColumns(arcs.length);
  inBatches(0, arcs.length, (from, to) => readArcs(arcs, numbers, columns, from, to));
  const supplies = nodes.map((node) => node.supply ?? 0).concat(new Array(numbers.size - nodes.length).fill(0));
  return { network: { nodeCount: numbers.size, ...columns, supplies }, numbers };
}

const allocateColumns = (count: number) => ({
  tails: new Int32Array(count),
  heads: new Int32Array(count),
  costs: new Float64Array(count),
  capacities: new Float64Array(count),
  lowerBounds: new Float64Array(count),
});

function addNode(numbers: Numbers, id: NodeId, list: string, index: number, key: string): number {
  if (typeof id !== "string" && !Number.isFinite(id)) {
    throw new InputError(`${list}[${index}].${key} is ${show(id)}, but must be a string or a number`);
  }
  return numbers.set(id, numbers.size).size - 1;
}

function readNodes(nodes: NonNullable<NamedNetwork["nodes"]>, numbers: Numbers, from: number, to: number): void {
  for (let index = from; index < to; index++) {
    const node = nodes[index];
    checkKeys(node, NODE_KEYS, () => `nodes[${index}]`);
    if (addNode(numbers, node.id, "nodes", index, "id") !== index) {
      throw new InputError(`nodes[${index}] repeats the id ${show(node.id)}`);
    }
  }
}

function readArcs(
  arcs: NamedNetwork["arcs"],
  numbers: Numbers,
  { tails, heads, costs, capacities, lowerBounds }: ReturnType<typeof allocateColumns>,
  from: number,
  to: number,
): void {
  let index = from;
  const name = () => `arcs[${index}]`;
  for (let tailId: unknown = NaN, tail = 0; index < to; index++) {
    const arc = arcs[index];
    checkKeys(arc, ARC_KEYS, name);
    // A node's arcs tend to come together.
    if (arc.from !== tailId) tail = numbers.get(arc.from) ?? addNode(numbers, arc.from, "arcs", index, "from");
    tailId = arc.from;
    tails[index] = tail;
    heads[index] = numbers.get(arc.to) ?? addNode(numbers, arc.to, "arcs", index, "to");
    costs[index] = toDouble(arc.cost);
    capacities[index] = toDouble(arc.capacity ?? Infinity);
    lowerBounds[index] = toDouble(arc.lowerBound ?? 0);
  }
}
