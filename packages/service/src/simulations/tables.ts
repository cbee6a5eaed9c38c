export type SimulationTables = Record<never, never>;
