import type { CommandEntry } from "../command.js";

export const hookCommand: CommandEntry = {
  name: "hook",
  summary: "Answer Claude Code, Gemini CLI or Codex, or install the hook",
  // Commander would apply the hook's own options and checks to a subcommand too.
  load: () =>
    process.argv[process.argv.indexOf("hook") + 1] === "install"
      ? import("./install/command.js")
      : import("./command.js"),
};
