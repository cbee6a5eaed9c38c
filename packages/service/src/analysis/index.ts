export { createPolicyTest, deletePolicyTest, listPolicyTests, replacePolicyTest } from "./policy-tests.js";
export { previewToolRules } from "./preview.js";
export { deleteReplay, getReplay, listReplays, startReplay } from "./replays.js";
export {
  PolicyTestInput,
  Preview as ToolRulesPreview,
  PreviewRequest as ToolRulesPreviewRequest,
  ReplayDetail,
  ReplayRequest,
  ReplaySummary,
  SavedPolicyTest,
} from "./schemas.js";
