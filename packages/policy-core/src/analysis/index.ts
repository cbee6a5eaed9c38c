export { type DiffExample, type DiffOptions, diffPolicies, type PolicyDiff } from "./diff/diff-policies.js";
export type { LintTool } from "./lint/catalog.js";
export type { Finding, FindingKind } from "./lint/finding.js";
export { type LintOptions, lintPolicy } from "./lint/lint-policy.js";
export { loadPolicyTest, loadPolicyTests } from "./policy-tests/load-tests.js";
export { type PolicyTestResult, type PolicyTestRun, runPolicyTests } from "./policy-tests/run-tests.js";
export { createReplay, type Replay, type ReplayOptions } from "./replay/create-replay.js";
export type { RecordedCall } from "./replay/recorded-decider.js";
export type { PolicyTest, ReplayExample, ReplayReport } from "./schemas.js";
