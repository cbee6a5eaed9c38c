import type { CommandEntry } from "../command.js";

export const analysisCommands: readonly CommandEntry[] = [];
