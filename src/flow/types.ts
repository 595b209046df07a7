import type { ClockOptions } from "../clock.ts";

/** A network as columns. Nodes and arcs are numbered from 0. Typed arrays are read in place, and never changed. */
export interface Network {
  readonly nodeCount: number;
  readonly tails: ArrayLike<number>;
  readonly heads: ArrayLike<number>;
  /** The cost of one unit of flow on each arc. */
  readonly costs: ArrayLike<number>;
  /** `Infinity` is allowed, and is the default. */
  readonly capacities?: ArrayLike<number>;
  /** 0 by default. */
  readonly lowerBounds?: ArrayLike<number>;
  /** What each node sends out, less what it takes in; a demand is negative. 0 by default. */
  readonly supplies?: ArrayLike<number>;
}

export type NodeId = string | number;

export interface NamedNode<Id extends NodeId = NodeId> {
  readonly id: Id;
  readonly supply?: number;
}

export interface NamedArc<Id extends NodeId = NodeId> {
  readonly from: Id;
  readonly to: Id;
  readonly cost: number;
  readonly capacity?: number;
  readonly lowerBound?: number;
}

/** A network as plain objects. A node that only arcs name has the supply 0. */
export interface NamedNetwork<Id extends NodeId = NodeId> {
  readonly nodes?: readonly NamedNode<Id>[];
  readonly arcs: readonly NamedArc<Id>[];
}

export type AnyNetwork = Network | NamedNetwork;

/** How results speak of a node: by its id in a named network, and by its number otherwise. */
export type NodeOf<N> = N extends NamedNetwork<infer Id> ? (Id extends string ? string : number) : number;
export type PotentialsOf<N> = N extends NamedNetwork ? Map<NodeOf<N>, number> : Float64Array;

export const METHODS = ["simplex", "scaling", "paths"] as const;
export type Method = (typeof METHODS)[number];

export const SOLVER_KEYS = ["method", "timeLimit", "onProgress"];

export interface SolverOptions extends ClockOptions {
  /** Network simplex, cost scaling or successive shortest paths. The default chooses by the network's shape. */
  readonly method?: Method | "auto";
}

export interface FlowOptions extends SolverOptions {
  /** Lets each supplier send less than its supply, or each customer take less than its demand. */
  readonly atMost?: "supplies" | "demands";
}

export interface Terminals<Node = NodeId> {
  readonly source: Node;
  readonly sink: Node;
  /** The most flow to send. */
  readonly limit?: number;
}

/** An exact total: a bigint only where a number could not hold it. */
export type Total = number | bigint;

export interface OptimalFlow<N = Network> {
  readonly status: "optimal";
  readonly cost: Total;
  /** Each arc's flow, in the order of the arcs. */
  readonly flows: Float64Array;
  /**
   * The proof. An arc's reduced cost is `cost + potential(head) - potential(tail)`, so potentials fall along the flow.
   * Where it is positive the arc is at its lower bound, and where it is negative the arc is full.
   */
  readonly potentials: PotentialsOf<N>;
  /** The flow is optimal for costs that are each within this of the given ones. 0 for whole costs. */
  readonly tolerance: number;
  /** The method that found the flow. */
  readonly method: Method;
}

export interface OptimalMaxFlow<N = Network> extends OptimalFlow<N> {
  /** The amount that goes from the source to the sink. */
  readonly value: number;
  /** The source's side of a minimum cut. Absent when the flow reached its limit. */
  readonly minCut?: NodeOf<N>[];
}

/** A set of nodes that must pass more flow across its border than its arcs allow. */
export interface Cut<Node = number> {
  readonly nodes: Node[];
  /** Whether the flow must leave the set or enter it. */
  readonly direction: "out" | "in";
  readonly required: number;
  readonly possible: number;
}

export interface InfeasibleFlow<N = Network> {
  readonly status: "infeasible";
  readonly reason: string;
  readonly cut: Cut<NodeOf<N>>;
  /** `cut.required - cut.possible`. */
  readonly shortfall: number;
  /** The sum of the supplies, when that alone rules out a flow, and otherwise 0. The cut then holds every node. */
  readonly imbalance: number;
}

export interface UnboundedFlow {
  readonly status: "unbounded";
  readonly reason: string;
  /** Arcs without a capacity, in order, that form a cycle of negative cost. */
  readonly cycle: number[];
}

export interface UnboundedValue {
  readonly status: "unbounded";
  readonly reason: string;
  /** Arcs without a capacity, in order, that lead from the source to the sink. */
  readonly path: number[];
}

export interface StoppedFlow {
  readonly status: "stopped";
}

export type FlowResult<N = Network> = OptimalFlow<N> | InfeasibleFlow<N> | UnboundedFlow | StoppedFlow;

export type MaxFlowResult<N = Network> =
  OptimalMaxFlow<N> | InfeasibleFlow<N> | UnboundedFlow | UnboundedValue | StoppedFlow;

/** One arc of a path. A step that is not `forward` goes from the arc's head to its tail, and takes flow back. */
export interface Step {
  readonly arc: number;
  readonly forward: boolean;
}

/** A path or, if its last node is its first, a cycle. It has one more node than steps. */
export interface FlowPath<Node = number> {
  readonly nodes: Node[];
  readonly steps: Step[];
  readonly amount: number;
  /** The cost of sending one unit along it. */
  readonly unitCost: number;
}

/** A corner of the cost curve: the least cost of sending `amount`. */
export interface Breakpoint {
  readonly amount: number;
  readonly cost: Total;
}

export interface Decomposition<Node = number> {
  /** Each runs from a node that sends out more than it takes in, to one that takes in more. */
  readonly paths: FlowPath<Node>[];
  readonly cycles: FlowPath<Node>[];
}

export type FlowVerdict = { readonly valid: true } | { readonly valid: false; readonly fault: string };
