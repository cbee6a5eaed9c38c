export * from "./access/index.js";
export { CallError, type CallErrorCode, formatProblem, PolicyError } from "./format/errors.js";
export { EFFECTS, type Effect, OPERATORS, type Operator, SOURCES, type Source } from "./format/keywords.js";
export type { CallUser, ToolCall } from "./schemas/call.js";
export type {
  ClassifierAnswer,
  ConditionTrace,
  Decision,
  Explanation,
  TraceEntry,
  UnknownCause,
  UnknownCondition,
} from "./schemas/decision.js";
export type {
  Classifier,
  Condition,
  Match,
  Operand,
  PolicyDocument,
  Subject,
  Target,
  ToolRule,
} from "./schemas/policy.js";
export type { Problem } from "./schemas/problem.js";
export * from "./simulation/index.js";
