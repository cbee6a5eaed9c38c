export * from "./access/index.js";
export type { CatalogTool } from "./chain/catalog.js";
export type { ClassifierOptions, ClassifierRequest, Classify } from "./chain/classifiers.js";
export {
  compileLoadedPolicy,
  compilePolicy,
  compilePolicyInSteps,
  type Policy,
} from "./chain/compile-policy.js";
export type { Inputs } from "./chain/inputs.js";
export { SKIP_REASONS } from "./chain/skip-reasons.js";
export { type ConditionList, compileConditions } from "./conditions/condition-list.js";
export { describeCondition } from "./conditions/describe-condition.js";
export { describeOperator, type OperatorDescription } from "./conditions/describe-operator.js";
export { type TaggedCondition, tagCondition } from "./conditions/kinds.js";
export { OPERATORS, type Operator } from "./conditions/operators/table.js";
export { valueAt } from "./conditions/read-path.js";
export type { ConditionResult } from "./conditions/result.js";
export { type ExpressionFault, expressionFault } from "./expressions/faults.js";
export { readsVariable } from "./expressions/reads.js";
export { parseDuration } from "./format/durations.js";
export { CallError, type CallErrorCode, formatProblem, PolicyError } from "./format/errors.js";
export { compileGlob } from "./format/glob.js";
export { dig, isObject, type JsonObject, jsonInKeyOrder, messageOf } from "./format/json-values.js";
export {
  EFFECTS,
  type Effect,
  FILE_ACCESSES,
  FINDABLE,
  type FileAccess,
  SOURCES,
  type Source,
  type UnknownCause,
} from "./format/keywords.js";
export { holdsLongInteger, longIntegerProblem, quoteLongIntegers } from "./format/long-integers.js";
export { nearestName } from "./format/nearest-name.js";
export { showUnseen } from "./format/pasted-text.js";
export { EACH, formatPath, type PathStep, parsePath } from "./format/paths.js";
export { printable } from "./format/printable.js";
export { parseTime } from "./format/times.js";
export { traceparentIn } from "./format/traceparent.js";
export * from "./gate/index.js";
export { loadConditions } from "./loading/load-condition.js";
export { loadPolicy } from "./loading/load-policy.js";
export type { Loaded } from "./loading/reader.js";
export { describeMemoryChange, memoryChangesBetween } from "./memory/changes.js";
export { compileTargets } from "./memory/definition.js";
export * from "./memory/index.js";
export { describeRedactionChange, redactionChangesBetween } from "./redaction/changes.js";
export { redactedTargets } from "./redaction/entries.js";
export { REDACTED, redactOutcome } from "./redaction/redact.js";
export type { CallOrigin, CallUser, Message, ToolCall } from "./schemas/call.js";
export type {
  ClassifierAnswer,
  ConditionTrace,
  Decision,
  Explanation,
  TraceEntry,
  UnknownCondition,
} from "./schemas/decision.js";
export type { ShownOutcome } from "./schemas/gate.js";
export type { Match } from "./schemas/match.js";
export type { MemoryChange } from "./schemas/memory-change.js";
export type { MemoryOrigin } from "./schemas/memory-origin.js";
export type {
  Approvers,
  Classifier,
  ComparingCondition,
  Condition,
  MemoryDefinition,
  Operand,
  PolicyDocument,
  RedactEntry,
  Subject,
  Target,
  ToolRule,
} from "./schemas/policy.js";
export type { Problem } from "./schemas/problem.js";
export type { Redaction } from "./schemas/redaction.js";
export type { RedactionChange } from "./schemas/redaction-change.js";
export * from "./simulation/index.js";
