export { ConditionList } from "./condition-list.js";
export { ConditionResults } from "./condition-results.js";
