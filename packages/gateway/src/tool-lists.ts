import { compileTargets, type Target, type ToolCall } from "@rulebench/policy-core";
import { dig, isObject, type JsonObject } from "./json.js";

export const hasOutputSchemas = ({ result }: JsonObject): boolean => {
  const tools = dig(result, "tools");
  return Array.isArray(tools) && tools.some((tool) => dig(tool, "outputSchema") !== undefined);
};

/**
 * A `tools/list` response without the `outputSchema` of each tool that redaction may change, since `[redacted]` could fail it.
 * While the pack is not known, any target's pack may be it.
 */
export function withoutOutputSchemas(
  response: JsonObject,
  text: string,
  { targets, pack }: { targets: Target[]; pack?: string },
): string {
  const isRedacted = compileTargets(pack === undefined ? targets.map(({ tool }) => ({ tool })) : targets);
  const result = response.result as JsonObject & { tools: unknown[] };
  const tools = result.tools.map((tool) => {
    if (!isObject(tool) || !isRedacted({ tool: String(tool.name), pack } as ToolCall)) return tool;
    const { outputSchema: _, ...rest } = tool;
    return rest;
  });
  return tools.every((tool, index) => tool === result.tools[index])
    ? text
    : JSON.stringify({ ...response, result: { ...result, tools } });
}
