import { analysisCommands } from "./analysis/index.js";
import type { CommandEntry } from "./command.js";
import { judgedCommands } from "./judged/index.js";
import { simulationCommands } from "./simulations/index.js";

/** Every command, under the heading that it has in `rulebench --help`. */
export const COMMAND_GROUPS: Readonly<Record<string, readonly CommandEntry[]>> = {
  "Review a change:": analysisCommands,
  "Judge with a model:": judgedCommands,
  "Simulate an agent:": simulationCommands,
};
