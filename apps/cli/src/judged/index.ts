import type { CommandEntry } from "../command.js";

export const judgedCommands: readonly CommandEntry[] = [];
