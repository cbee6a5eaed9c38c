export { AgentPicker } from "./agent-picker.js";
export { choicesOf } from "./choices.js";
export { JudgedRulePicker, useJudgedRuleNames } from "./judged-rule-picker.js";
export { GroupPicker, MemberPicker } from "./people-pickers.js";
export { Picker, type PickerProps } from "./picker.js";
export { PackPicker, ToolPicker } from "./tool-pickers.js";
