export const EFFECTS = ["allow", "block", "ask"] as const;

export const SOURCES = ["chat", "subagent", "mcp", "workflow", "direct"] as const;

export const FILE_ACCESSES = ["read", "write", "delete", "list", "name"] as const;
export type FileAccess = (typeof FILE_ACCESSES)[number];

export const UNKNOWN_CAUSES = [
  "wrong_type",
  "missing",
  "unreadable",
  "no_operand",
  "no_answer",
  "no_memory",
  "no_time",
  "not_recorded",
  "classifier_failed",
  "needs_confirmation",
] as const;

export type Effect = (typeof EFFECTS)[number];
export type Source = (typeof SOURCES)[number];
export type UnknownCause = (typeof UNKNOWN_CAUSES)[number];

export const MEMORY_SCOPES = ["session", "user", "agent", "workspace"] as const;

/** What the finder of secrets can look for. */
export const FINDABLE = ["secrets", "card_numbers", "emails", "ibans"] as const;
