import { type CallOutcome, dig, type ShownOutcome } from "@rulebench/policy-core";

/** The text of an MCP result, or else the value's JSON. */
function textOf(result: unknown): string {
  if (typeof result === "string") return result;
  const content = dig(result, "content");
  const texts = Array.isArray(content) ? content.flatMap((part) => dig(part, "text") ?? []) : [];
  return texts.length > 0 ? texts.join("\n") : (JSON.stringify(result) ?? "");
}

/** An MCP tool reports its failure as a result. */
export const outcomeOf = (result: unknown): CallOutcome =>
  dig(result, "isError") === true
    ? { status: "failed", result, error: textOf(result) }
    : { status: "succeeded", result };

/** For a host that takes only text in a result's place, and tells the model that the result was blocked. */
export function replacementText({ result, error }: ShownOutcome): string {
  const texts = new Set([error, textOf(result)].filter(Boolean));
  return ["The call ran. This is what it gave, less what Rulebench redacted:", ...texts].join("\n");
}
