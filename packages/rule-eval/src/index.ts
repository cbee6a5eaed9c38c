export { type DiffFile, parseDiff } from "./diff/parse-diff.js";
export { evaluate } from "./evaluation/evaluate.js";
export {
  type Evaluation,
  EvaluationSchema,
  type RuleVerdict,
  type Selection,
  SelectionSchema,
} from "./evaluation/evaluation.js";
export { INPUT_LIMITS, isJudgeInputError, type JudgeInput } from "./input/input.js";
export { checkInput } from "./input/prepare-input.js";
export { rowsOfLocations } from "./judging/check-locations.js";
export { type AnswerCache, type JudgeOptions, judge } from "./judging/judge.js";
export { type Judgement, JudgementSchema, type Location } from "./judging/judgement.js";
export { askForJson, type Question } from "./model/ask-for-json.js";
export type { Model, ModelReply, ModelRequest, Usage } from "./model/model.js";
export { isModelError, ModelError, type ModelErrorCode } from "./model/model-error.js";
export {
  MODALITIES,
  type Modality,
  RULE_STATUSES,
  type RuleStatus,
  SEVERITIES,
  type Severity,
  spellKeywords,
  VERDICTS,
  type Verdict,
} from "./rules/keywords.js";
export { isInForce, newDraft, type Rule, RuleSchema } from "./rules/rule.js";
export {
  erredResult,
  runTestCase,
  runTestCases,
  summarizeResults,
  type TestSummary,
} from "./test-cases/run-test-cases.js";
export {
  inputOfTestCase,
  type TestCase,
  TestCaseSchema,
  type TestResult,
  TestResultSchema,
  toTestCase,
  type WrittenTestCase,
  WrittenTestCaseSchema,
} from "./test-cases/test-case.js";
export {
  generateTestCases,
  type Suggestion,
  SuggestionSchema,
  suggestInput,
} from "./test-cases/write-samples.js";
