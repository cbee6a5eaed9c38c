export type ToolPolicyTables = Record<never, never>;
