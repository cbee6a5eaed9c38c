// TypeBox is slow to import, so the schemas have an entry point of their own. The main one takes only their types.
export * from "../access/schemas.js";
export * from "../analysis/schemas.js";
export * from "../simulation/schemas.js";
export { CallOriginSchema, CallUserSchema, MessageSchema, ToolCallSchema } from "./call.js";
export {
  ClassifierAnswerSchema,
  DecisionSchema,
  ExplanationSchema,
} from "./decision.js";
export { policyFileSchema } from "./editor-schema.js";
export {
  AnswerSchema,
  ApprovalStateSchema,
  CallOutcomeSchema,
  CallStatusSchema,
  GateDecisionSchema,
  ShownOutcomeSchema,
} from "./gate.js";
export { MemoryChangeSchema } from "./memory-change.js";
export {
  ApproversSchema,
  ConditionSchema,
  EffectSchema,
  PolicyDocumentSchema,
  SourceSchema,
} from "./policy.js";
export { RedactionChangeSchema } from "./redaction-change.js";
export { schemaProblems } from "./schema-problems.js";
