import { isDeepStrictEqual } from "node:util";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { holdsLongInteger, quoteLongIntegers } from "@rulebench/policy-core";
import { assertBounded, parseJsonOr } from "../documents/json.js";
import { ConnectorError } from "../outbound/index.js";

/** A tool's answer as plain JSON, which is what a condition can test and a mock can stand in for. */
export function readResult({ content, structuredContent, isError }: CallToolResult): unknown {
  const texts = content.flatMap((part) => (part.type === "text" ? [part.text] : []));
  const text = texts.join("\n");
  if (isError) throw new ConnectorError(text || "The tool reported an error, and gave no reason.");
  const fromText = (): unknown =>
    texts.length === content.length ? parseJsonOr(quoteLongIntegers(text), () => text) : content;
  const answer = structuredContent ?? fromText();
  assertBounded(answer, "The answer");
  // The SDK has parsed the structured copy, and rounded its long numbers. The text still has their digits.
  const isTextCopy = (): boolean =>
    isDeepStrictEqual(
      parseJsonOr(text, () => undefined),
      answer,
    );
  return structuredContent && holdsLongInteger(answer) && isTextCopy() ? fromText() : answer;
}
