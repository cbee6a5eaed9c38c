// TypeBox is slow to import, so the schemas have an entry point of their own. The main one takes only their types.
export * from "../access/schemas.js";
export * from "../analysis/schemas.js";
export * from "../simulation/schemas.js";
export { CallUserSchema, ToolCallSchema } from "./call.js";
export {
  ClassifierAnswerSchema,
  ConditionTraceSchema,
  DecisionSchema,
  ExplanationSchema,
  TraceEntrySchema,
} from "./decision.js";
export { policyFileSchema } from "./editor-schema.js";
export {
  ConditionSchema,
  EffectSchema,
  PolicyDocumentSchema,
  SourceSchema,
  ToolRuleSchema,
} from "./policy.js";
export { ProblemSchema } from "./problem.js";
