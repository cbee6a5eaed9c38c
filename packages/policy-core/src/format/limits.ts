/** What a policy, and the text that its conditions read, may hold. Lengths are in characters. */
export const LIMITS = {
  fileLength: 16_000_000,
  /** Words, marks and runs of space. A rule has about 50 in YAML, and 100 in indented JSON. */
  fileTokens: 1_500_000,
  fileNesting: 100,
  fileAliases: 10_000,
  /** Values that aliases stand for, in all. */
  fileAliasedValues: 2_000_000,
  problems: 1_000,
  rules: 200_000,
  memories: 200,
  redactEntries: 200,
  lastMessages: 50,
  conditions: 100,
  listEntries: 100_000,
  nameLength: 1_000,
  textLength: 10_000,
  pathSteps: 64,
  patternLength: 2_000,
  patternInstructions: 10_000,
  policyInstructions: 2_000_000,
  /** Steps of work in one decision. */
  decisionSteps: 20_000_000,
  /** Steps in one evaluation. */
  expressionCost: 1_000_000,
  shellLineLength: 200_000,
  shellSteps: 500_000,
  filePathLength: 4_096,
  shellNesting: 16,
  shellParentheses: 100,
  shellHereDocuments: 2_000,
} as const;
