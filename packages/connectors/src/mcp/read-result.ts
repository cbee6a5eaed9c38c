import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { assertBounded, parseJsonOr } from "../documents/json.js";
import { ConnectorError } from "../outbound/index.js";

/** A tool's answer as plain JSON, which is what a condition can test and a mock can stand in for. */
export function readResult({ content, structuredContent, isError }: CallToolResult): unknown {
  const texts = content.flatMap((part) => (part.type === "text" ? [part.text] : []));
  const text = texts.join("\n");
  if (isError) throw new ConnectorError(text || "The tool reported an error, and gave no reason.");
  const answer =
    structuredContent ?? (texts.length === content.length ? parseJsonOr(text, () => text) : content);
  assertBounded(answer, "The answer");
  return answer;
}
