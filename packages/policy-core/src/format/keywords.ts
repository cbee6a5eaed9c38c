export const EFFECTS = ["allow", "block", "ask"] as const;

export const SOURCES = ["chat", "subagent", "mcp", "workflow", "direct"] as const;

export const OPERATORS = [
  "eq",
  "in",
  "gt",
  "gte",
  "lt",
  "lte",
  "contains",
  "starts_with",
  "ends_with",
  "glob",
  "matches",
  "exists",
  "path_within",
  "host_in",
  "command",
] as const;

export type Effect = (typeof EFFECTS)[number];
export type Source = (typeof SOURCES)[number];
export type Operator = (typeof OPERATORS)[number];
