export type JudgedRuleTables = Record<never, never>;
