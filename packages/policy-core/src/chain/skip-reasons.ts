/** Why a trace says that a rule was skipped, in words. */
export const SKIP_REASONS = {
  target: "Target does not match",
  subject: "Subject does not match the caller",
  source: "Source is not in the rule's sources",
  condition: "A condition did not match",
  monitor: "It would have applied, and only monitors",
} as const;
