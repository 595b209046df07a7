export type { Board, Cell, Graph, Grid, GridCell, NodeId } from "./board/board.ts";
export { cellAt, FREE, MAX_CELLS, UNLIMITED } from "./board/board.ts";
export type { BoardInput, CellInput, GraphInput, GridInput, LayerInput, NodeInput } from "./board/input.ts";
export { toBoard } from "./board/input.ts";
export type { Prices, Traffic } from "./board/outcome.ts";
export { type Rules, withRules } from "./board/rules.ts";
export type { ClockOptions, Progress } from "./clock.ts";
export { boardToJson } from "./formats/board-json.ts";
export { boardToText, fitsJudgeText } from "./formats/judge-text.ts";
export { parseBoard } from "./formats/parse-board.ts";
export { verifyText } from "./formats/plan/read-solution.ts";
export { type PlanFormat, type WritePlanOptions, writePlan } from "./formats/plan/write-plan.ts";
export { type BoardFiles, readBoard } from "./formats/read-board.ts";
export { MAX_FILE_BYTES, type SourceFile } from "./formats/source-file.ts";
export type { TextSource } from "./formats/stream.ts";
export { BOARD_KINDS, type BoardKind, type GenerateOptions, generate } from "./generate/generate.ts";
export { InputError } from "./input-error.ts";
export type { BoardNetwork } from "./network/board-network.ts";
export {
  boardNetwork,
  cellOfNode,
  inNode,
  innerCapacities,
  midNode,
  outNode,
  terminalsOf,
} from "./network/board-network.ts";
export type { Round, RoundOptions, Route, Swap } from "./plan/rounds.ts";
export { type Fault, Replay, type ReplayOptions } from "./proof/replay.ts";
export type { Claims, SolutionInput, SwapInput } from "./proof/solution.ts";
export type { InfeasibleJson, InfeasibleResult, OptimalJson, OptimalResult, Result, StoppedResult } from "./result.ts";
export { toResult } from "./result.ts";
export { type Method, type SolveOptions, solve } from "./solve.ts";
export { type Tradeoff, type TradeoffOptions, type TradeoffRow, type TradeoffTable, tradeoff } from "./tradeoff.ts";
export { judge, type Verdict, type VerifyOptions, verify } from "./verify.ts";
