import { analysisCommands } from "./analysis/index.js";
import type { CommandEntry } from "./command.js";
import { judgedCommands } from "./judged/index.js";
import { simulationCommands } from "./simulations/index.js";

/** Every command, under the heading that it has in `rulebench --help`. */
export const COMMAND_GROUPS: Readonly<Record<string, readonly CommandEntry[]>> = {
  "Write and try a policy:": [
    { name: "init", summary: "Write a first policy file", load: () => import("./init/command.js") },
    {
      name: "validate",
      summary: "Find mistakes in policy files",
      load: () => import("./validate/command.js"),
    },
    { name: "check", summary: "Decide each call in a file", load: () => import("./check/command.js") },
    {
      name: "explain",
      summary: "Show why a call is allowed or not",
      load: () => import("./explain/command.js"),
    },
  ],
  "Guard real calls:": [
    {
      name: "gateway",
      summary: "Stand in front of an MCP server",
      load: () => import("./gateway/command.js"),
    },
    { name: "hook", summary: "Answer Claude Code or Gemini CLI", load: () => import("./hook/command.js") },
  ],
  "Review a change:": analysisCommands,
  "Judge with a model:": judgedCommands,
  "Simulate an agent:": simulationCommands,
};
