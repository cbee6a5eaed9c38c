import { dig, isObject, type JsonObject, REDACTED } from "@rulebench/policy-core";
import { stopAfterBatch } from "../stopped-turns.js";
import type { Host } from "./host.js";
import { outcomeOf } from "./results.js";

const FAILURE = "PostToolUseFailure";
/** Keys whose values say which shape a tool's output has. */
const SHAPE_KEYS = new Set(["type", "mode", "status", "kind"]);

const isMcp = (input: JsonObject): boolean => String(input.tool_name).startsWith("mcp__");

/**
 * Claude Code shows the model the original output if the replacement has another shape. So a part that `shown` lacks,
 * or has as another type, is emptied, with `filler` for its texts.
 */
function inShapeOf(original: unknown, shown: unknown, filler: string): unknown {
  if (Array.isArray(original))
    return Array.isArray(shown) ? original.map((item, at) => inShapeOf(item, shown[at], filler)) : [];
  if (isObject(original)) {
    const entries = Object.entries(original).map(([key, value]) => {
      const namesShape = SHAPE_KEYS.has(key) && typeof value === "string" && /^[a-z_/]{1,24}$/.test(value);
      return [key, namesShape ? value : inShapeOf(value, dig(shown, key), filler)];
    });
    return Object.fromEntries(entries);
  }
  if (typeof shown === typeof original) return shown;
  if (typeof original === "string") return original && filler;
  return typeof original === "number" ? 0 : original && false;
}

const output = (updatedToolOutput: unknown): JsonObject => ({
  hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput },
});

const UNREPLACEABLE =
  "Claude Code cannot replace a failed call's output, so the turn was stopped. Use /rewind or /clear, or the model will see it.";

export const claudeCode: Host = {
  title: "Claude Code",
  events: {
    before: ["PreToolUse"],
    after: ["PostToolUse", FAILURE],
    batch: ["PostToolBatch"],
    prompt: ["UserPromptSubmit"],
  },
  foreignKeys: ["turn_id", "cursor_version"],
  projectVariable: "CLAUDE_PROJECT_DIR",
  settingsFiles: [".claude/settings.json", ".claude/settings.local.json"],
  asks: "safely",
  separators: ["__"],
  mcpOrigin: (input) => ({ server: dig(input, "mcp_server", "name") }),
  answer: (effect, reason) => ({
    hookSpecificOutput: {
      hookEventName: "PreToolUse",
      permissionDecision: effect === "block" ? "deny" : effect,
      permissionDecisionReason: reason,
    },
  }),
  outcomeIn(input) {
    const { hook_event_name: event, tool_response: response, error } = input;
    if (event === FAILURE) return { status: "failed", error: String(error ?? "") };
    // Of an MCP result it passes on the content alone.
    return outcomeOf(isMcp(input) && Array.isArray(response) ? { content: response } : response);
  },
  replace({ result }, input) {
    const { hook_event_name: event, tool_response: response } = input;
    if (event === FAILURE)
      return stopAfterBatch(input, `Rulebench found something to redact. ${UNREPLACEABLE}`);
    if (!isMcp(input)) return output(inShapeOf(response, result, REDACTED));
    return output(Array.isArray(response) ? dig(result, "content") : result);
  },
  withhold(reason, input) {
    if (input.hook_event_name === FAILURE) return stopAfterBatch(input, `${reason} ${UNREPLACEABLE}`);
    return output(
      isMcp(input) ? [{ type: "text", text: reason }] : inShapeOf(input.tool_response, undefined, reason),
    );
  },
};
