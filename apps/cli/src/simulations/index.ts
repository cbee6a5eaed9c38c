import type { CommandEntry } from "../command.js";

export const simulationCommands: readonly CommandEntry[] = [];
