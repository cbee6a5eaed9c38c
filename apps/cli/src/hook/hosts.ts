import { unescape as decodePercents } from "node:querystring";
import type { Effect } from "@rulebench/policy-core";
import { dig, type JsonObject } from "../input/json-object.js";

/** How a coding agent talks to its hooks. */
export interface Host {
  /** The event that comes before a tool runs. */
  readonly event: string;
  /** The environment variable in which it names the project's folder. */
  readonly projectVariable?: string;
  /** What may stand between `mcp`, the server's name and the tool's, in the order to try. */
  readonly separators: readonly string[];
  /** What the input says outright about an MCP tool. Older versions say nothing. */
  mcpOrigin(input: JsonObject): { readonly server: unknown; readonly tool?: unknown };
  /** The params of one of its own tools that it changes after the hook has run, as they will be. */
  rewrite?(params: JsonObject): JsonObject | undefined;
  answer(effect: Effect, reason: string): JsonObject;
}

/** Gemini CLI drops a path's leading `@`, and decodes what is percent-encoded in it. */
function asGeminiOpens(params: JsonObject): JsonObject | undefined {
  const changed = Object.entries(params).flatMap(([name, value]) => {
    if (typeof value !== "string" || !name.endsWith("path")) return [];
    const opened = decodePercents(value.replace(/^@/, ""));
    return opened === value ? [] : [[name, opened]];
  });
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

const PERMISSIONS: Readonly<Record<Effect, string>> = { allow: "allow", block: "deny", ask: "ask" };

export const HOSTS = {
  "claude-code": {
    event: "PreToolUse",
    projectVariable: "CLAUDE_PROJECT_DIR",
    separators: ["__"],
    mcpOrigin: (input) => ({ server: dig(input, "mcp_server", "name") }),
    answer: (effect, reason) => ({
      hookSpecificOutput: {
        hookEventName: "PreToolUse",
        permissionDecision: PERMISSIONS[effect],
        permissionDecisionReason: reason,
      },
    }),
  },
  "gemini-cli": {
    event: "BeforeTool",
    projectVariable: "GEMINI_PROJECT_DIR",
    separators: ["__", "_"],
    mcpOrigin: (input) => ({
      server: dig(input, "mcp_context", "server_name"),
      tool: dig(input, "mcp_context", "tool_name"),
    }),
    rewrite: asGeminiOpens,
    // Its confirmation dialog shows `systemMessage`, and not `reason`.
    answer: (effect, reason) => ({
      decision: PERMISSIONS[effect],
      reason,
      ...(effect === "ask" && { systemMessage: reason }),
    }),
  },
} as const satisfies Record<string, Host>;

export type HostName = keyof typeof HOSTS;
