import { claudeCode } from "./claude-code.js";
import type { Host } from "./host.js";
import { outcomeOf, replacementText } from "./results.js";

export const codex: Host = {
  title: "Codex",
  events: { before: ["PreToolUse"], after: ["PostToolUse"], batch: [], prompt: ["UserPromptSubmit"] },
  foreignKeys: ["prompt_id", "cursor_version"],
  settingsFiles: [".codex/hooks.json"],
  asks: "never",
  separators: ["__"],
  // It takes any answer but `deny` for a failure of the hook, and runs the call.
  answer: (effect, reason) => (effect === "allow" ? undefined : claudeCode.answer("block", reason)),
  outcomeIn: (input) => outcomeOf(input.tool_response),
  replace: (shown) => ({ decision: "block", reason: replacementText(shown) }),
  withhold: (reason) => ({ decision: "block", reason }),
};
