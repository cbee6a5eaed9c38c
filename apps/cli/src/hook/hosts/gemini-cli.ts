import { dig } from "@rulebench/policy-core";
import { asGeminiOpens } from "./gemini-paths.js";
import type { Host } from "./host.js";
import { replacementText } from "./results.js";

/** It wraps what comes from outside in a tag, inside which JSON would not be read as JSON. */
const unwrapped = (text: string): string =>
  /^<untrusted_context[^>]*>\n(.*)\n<\/untrusted_context>$/s.exec(text)?.[1] ?? text;

/** What the model is given: a text, or parts, which become the content of an MCP result. */
function resultIn(content: unknown): unknown {
  if (typeof content === "string") return unwrapped(content);
  if (content === undefined) return undefined;
  const parts = [content].flat().map((part) => {
    const text = typeof part === "string" ? part : dig(part, "text");
    if (typeof text === "string") return { type: "text", text: unwrapped(text) };
    const media = dig(part, "inlineData");
    return media ? { type: "image", ...media } : { type: "text", text: JSON.stringify(part) };
  });
  return { content: parts };
}

export const geminiCli: Host = {
  title: "Gemini CLI",
  events: { before: ["BeforeTool"], after: ["AfterTool"], batch: [], prompt: ["BeforeAgent"] },
  foreignKeys: [],
  projectVariable: "GEMINI_PROJECT_DIR",
  settingsFiles: [".gemini/settings.json"],
  takesComments: true,
  asks: "unsafely",
  separators: ["__", "_"],
  mcpOrigin: (input) => ({
    server: dig(input, "mcp_context", "server_name"),
    tool: dig(input, "mcp_context", "tool_name"),
  }),
  rewrite: asGeminiOpens,
  // Its confirmation dialog shows `systemMessage`, and not `reason`.
  answer: (effect, reason) => ({
    decision: effect === "block" ? "deny" : effect,
    reason,
    ...(effect === "ask" && { systemMessage: reason }),
  }),
  outcomeIn({ tool_response: response }) {
    const result = resultIn(dig(response, "llmContent") ?? response);
    const error = dig(response, "error");
    if (!error) return { status: "succeeded", result };
    return { status: "failed", result, error: String(dig(error, "message") ?? error) };
  },
  replace: (shown) => ({ decision: "deny", reason: replacementText(shown) }),
  withhold: (reason) => ({ decision: "deny", reason }),
};
