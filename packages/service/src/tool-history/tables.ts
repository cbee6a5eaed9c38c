export type ToolHistoryTables = Record<never, never>;
