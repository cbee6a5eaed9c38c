import { analysisCommands } from "./analysis/index.js";
import { hookCommand } from "./hook/index.js";
import { judgedCommands } from "./judged/index.js";
import { run } from "./program.js";
import { simulationCommands } from "./simulations/index.js";

// Each command stands under its heading in `rulebench --help`.
await run({
  "Write and try a policy:": [
    { name: "init", summary: "Write a first policy file", load: () => import("./init/command.js") },
    {
      name: "import",
      summary: "Turn Claude Code's permissions into a policy",
      load: () => import("./import/command.js"),
    },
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
    hookCommand,
    {
      name: "approvals",
      summary: "List and answer requests for approval",
      load: () => import("./approvals/command.js"),
    },
  ],
  "Review a change:": analysisCommands,
  "Judge with a model:": judgedCommands,
  "Simulate an agent:": simulationCommands,
});
