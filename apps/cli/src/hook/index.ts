import type { CommandEntry } from "../command.js";

export const hookCommand: CommandEntry = {
  name: "hook",
  summary: "Answer Claude Code or Gemini CLI",
  load: () => import("./command.js"),
};
