// Clients refuse a whole list for one tool that is not as MCP has it, so each is put into that form.
import { isObject, type JsonObject } from "@rulebench/policy-core";
import type { McpClient } from "./client.js";
import type { HostedTool } from "./host.js";

const HINTS = ["readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"];

function objectSchema({ properties, required, ...rest }: JsonObject): JsonObject {
  const asObject = (schema: unknown): JsonObject =>
    isObject(schema) ? schema : schema === false ? { not: {} } : {};
  return {
    ...rest,
    type: "object",
    properties: isObject(properties)
      ? Object.fromEntries(Object.entries(properties).map(([name, schema]) => [name, asObject(schema)]))
      : undefined,
    required: Array.isArray(required) ? required.map(String) : undefined,
  };
}

/** Which arguments go in headers is between us and the upstream server. */
const withoutHeaderMarks = (schema: JsonObject): JsonObject =>
  JSON.parse(
    JSON.stringify(schema, (key, value) => (key === "x-mcp-header" && !isObject(value) ? undefined : value)),
  );

export function toolForClient(tool: HostedTool): JsonObject {
  const { name, title, description, input_schema, output_schema, annotations } = tool;
  const isKnown = ([key, value]: [string, unknown]): boolean =>
    key === "title" ? typeof value === "string" : HINTS.includes(key) && typeof value === "boolean";
  return {
    name,
    title,
    description,
    inputSchema: objectSchema(withoutHeaderMarks(input_schema)),
    outputSchema: output_schema?.type === "object" ? objectSchema(output_schema) : undefined,
    annotations: annotations && Object.fromEntries(Object.entries(annotations).filter(isKnown)),
  };
}

/** The upstream server may be of another revision than the client. What it says of itself in `_meta` stays here. */
export function resultForClient(
  { content, structuredContent, isError }: JsonObject,
  client: McpClient,
): JsonObject {
  if (client.isStateless) return { resultType: "complete", content, structuredContent, isError };
  if (structuredContent === undefined || isObject(structuredContent))
    return { content, structuredContent, isError };
  const asText = [{ type: "text", text: JSON.stringify(structuredContent) }];
  return { content: Array.isArray(content) && content.length > 0 ? content : asText, isError };
}
