export { type ApplyResult, applyEdits, type EditProblem } from "./edits/apply-edits.js";
export { type Change, type ChangeList, ChangeSchema, listChanges } from "./edits/change-list.js";
export { type Edit, EditSchema, type Edits, withReviewedHashes } from "./edits/edit.js";
export {
  type MoveAllResult,
  type MoveTarget,
  moveAllSettings,
  moveSetting,
  moveTargets,
  removeSetting,
} from "./edits/moves.js";
export { setRunLive } from "./edits/switches.js";
export type { LeftoverGroup } from "./policy/leftovers.js";
export { openPolicy, type PolicyInput, type ToolPolicy } from "./policy/open-policy.js";
export type { ToolRow } from "./policy/row.js";
export type { ToolDifference } from "./settings/review.js";
export {
  type ResolvedTool,
  resolveTool,
  type SettingValue,
  type ToolSetting,
  ToolSettingSchema,
} from "./settings/setting.js";
export {
  type AgentTool,
  AgentToolSchema,
  type VersionTools,
  VersionToolsSchema,
} from "./tools/agent-tool.js";
export { harmWarnings } from "./tools/harm-warnings.js";
export { sourceHeading } from "./tools/kinds.js";
export { nameSuggestsWrite } from "./tools/name-suggests-write.js";
export type { GroupHeader } from "./view/groups.js";
export { type Filter, type Group, type PolicyView, type SubGroup, viewPolicy } from "./view/view-policy.js";
