import type { ToolRule } from "../schemas/policy.js";

/** Whether a rule applies when a condition is unknown and none has failed. Deciding and analysis both ask here. */
export const appliesWhenUnknown = ({ effect }: ToolRule): boolean => effect !== "allow";
