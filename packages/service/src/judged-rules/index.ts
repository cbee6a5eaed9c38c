export { getAuditEntry, listAudit } from "./audit/read.js";
export { AuditEntry, AuditPage, AuditQuery, AuditVerification } from "./audit/schemas.js";
export { verifyAudit } from "./audit/verify.js";
export { judgeToolCall } from "./evaluation/classify.js";
export * from "./evaluation/evaluate.js";
export * from "./model-status.js";
export { PAGE_NUMBERS } from "./paging.js";
export * from "./playground/playground.js";
export {
  getJudgedRule,
  listJudgedRuleRevisions,
  listJudgedRules,
  searchJudgedRules,
} from "./rules/read-rules.js";
export * from "./rules/schemas.js";
export * from "./rules/write-rules.js";
export * from "./test-cases/from-history.js";
export * from "./test-cases/generate.js";
export * from "./test-cases/schemas.js";
export {
  createRuleTestCase,
  deleteRuleTestCase,
  editRuleTestCase,
  listRuleTestCases,
  type RuleAddress,
} from "./test-cases/test-cases.js";
export * from "./test-runs/schemas.js";
export * from "./test-runs/test-runs.js";
