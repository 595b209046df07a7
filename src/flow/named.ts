import { InputError, quote } from "../input-error.ts";
import type { NamedNetwork, Network, NodeId } from "./types.ts";

/** A value of any type, for a message. */
export function show(value: unknown): string {
  if (value === undefined) return "missing";
  if (typeof value === "string") return quote(value);
  if (typeof value === "bigint") return `the bigint ${value}`;
  if (typeof value === "number" || typeof value === "boolean" || value === null) return String(value);
  return Array.isArray(value) ? "an array" : `of type ${typeof value}`;
}

/** Refuses what is not an object, and any unknown key, so that a typo cannot drop a bound. */
export function checkKeys(value: unknown, keys: readonly string[], name: () => string): void {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new InputError(`${name()} is ${show(value)}, but must be an object`);
  }
  for (const key in value) {
    if (!keys.includes(key)) {
      throw new InputError(`${name()} has the unknown key ${quote(key)}; the keys are ${keys.join(", ")}`);
    }
  }
}

const NODE_KEYS = ["id", "supply"];
const ARC_KEYS = ["from", "to", "cost", "capacity", "lowerBound"];

/** Numbers the nodes in order of first mention. The amounts and costs are passed on unchecked. */
export function numberNodes(named: NamedNetwork): { network: Network; numbers: Map<NodeId, number> } {
  checkKeys(named, ["nodes", "arcs"], () => "the network");
  const { nodes = [], arcs } = named;
  for (const [key, list] of Object.entries({ nodes, arcs })) {
    if (!Array.isArray(list)) throw new InputError(`${key} is ${show(list)}, but must be an array`);
  }
  const numbers = new Map<NodeId, number>();
  const supplies: number[] = [];
  const numberOf = (id: NodeId, list: string, index: number, key: string): number => {
    const known = numbers.get(id);
    if (known !== undefined) return known;
    if (typeof id !== "string" && !Number.isFinite(id)) {
      throw new InputError(`${list}[${index}].${key} is ${show(id)}, but must be a string or a number`);
    }
    numbers.set(id, supplies.length);
    return supplies.push(0) - 1;
  };

  for (const [index, node] of nodes.entries()) {
    checkKeys(node, NODE_KEYS, () => `nodes[${index}]`);
    if (numberOf(node.id, "nodes", index, "id") !== index) {
      throw new InputError(`nodes[${index}] repeats the id ${show(node.id)}`);
    }
    supplies[index] = node.supply ?? 0;
  }
  const tails = new Int32Array(arcs.length);
  const heads = new Int32Array(arcs.length);
  for (let index = 0; index < arcs.length; index++) {
    const arc = arcs[index];
    checkKeys(arc, ARC_KEYS, () => `arcs[${index}]`);
    tails[index] = numberOf(arc.from, "arcs", index, "from");
    heads[index] = numberOf(arc.to, "arcs", index, "to");
  }
  const costs = arcs.map((arc) => arc.cost);
  const capacities = arcs.map((arc) => arc.capacity ?? Infinity);
  const lowerBounds = arcs.map((arc) => arc.lowerBound ?? 0);
  return { network: { nodeCount: numbers.size, tails, heads, costs, capacities, lowerBounds, supplies }, numbers };
}
