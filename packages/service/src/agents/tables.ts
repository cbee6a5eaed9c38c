export type AgentTables = Record<never, never>;
