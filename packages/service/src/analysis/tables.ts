export type AnalysisTables = Record<never, never>;
