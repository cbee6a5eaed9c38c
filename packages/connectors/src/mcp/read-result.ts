import { isDeepStrictEqual } from "node:util";
import type { CallToolResult } from "@modelcontextprotocol/client";
import { holdsLongInteger, quoteLongIntegers } from "@rulebench/policy-core";
import { assertBounded, parseJsonOr } from "../documents/json.js";
import { ConnectorError } from "../outbound/index.js";

const textsOf = ({ content }: CallToolResult): string[] =>
  content.flatMap((part) => (part.type === "text" ? [part.text] : []));

/** The SDK has parsed the structured copy, and rounded its long numbers. The text still has their digits. */
export function withExactNumbers(result: CallToolResult): CallToolResult {
  const { structuredContent } = result;
  assertBounded(result, "The answer");
  if (!holdsLongInteger(structuredContent)) return result;
  const text = textsOf(result).join("\n");
  const isCopy = isDeepStrictEqual(
    parseJsonOr(text, () => undefined),
    structuredContent,
  );
  return isCopy ? { ...result, structuredContent: JSON.parse(quoteLongIntegers(text)) } : result;
}

/** A tool's answer as plain JSON, which is what a condition can test and a mock can stand in for. */
export function readResult(result: CallToolResult): unknown {
  const { content, structuredContent, isError } = result;
  const texts = textsOf(result);
  const text = texts.join("\n");
  if (isError) throw new ConnectorError(text || "The tool reported an error, and gave no reason.");
  const answer =
    structuredContent ??
    (texts.length === content.length ? parseJsonOr(quoteLongIntegers(text), () => text) : content);
  assertBounded(answer, "The answer");
  return answer;
}
