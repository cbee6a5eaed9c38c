import { isObject, type JsonObject } from "@rulebench/policy-core";
import { assertBounded, objectAt, textAt } from "../documents/json.js";
import { readDocument } from "../documents/read-document.js";
import { ConnectorError } from "../outbound/index.js";

export interface ToolDefinition {
  readonly name: string;
  readonly description: string;
  readonly input_schema: JsonObject;
  /** The maker's own hints, such as `readOnlyHint`. Nothing vouches for them. */
  readonly annotations?: JsonObject;
}

export const MAX_TOOLS = 5000;
export const MAX_TOOL_CHARACTERS = 1_000_000;
/** Any printable text, so long as no space at either end hides a difference between two names. */
const TOOL_NAME = /^(?!\s)[^\p{Cc}\p{Cs}]{1,128}(?<!\s)$/u;

/** Gemini's function declarations write each type in capitals. */
function withLowerCaseTypes(schema: JsonObject): JsonObject {
  return JSON.parse(JSON.stringify(schema), (key, value) =>
    key === "type" && typeof value === "string" ? value.toLowerCase() : value,
  );
}

function readTool(entry: unknown, index: number): ToolDefinition {
  const tool = objectAt(objectAt(entry).function ?? entry);
  const name = textAt(tool.name);
  if (!name) throw new ConnectorError(`Tool ${index + 1} of the list has no name.`);
  if (!TOOL_NAME.test(name)) {
    throw new ConnectorError(
      `The name of tool ${index + 1} must be at most 128 printable characters, with no space at either end.`,
    );
  }
  const schema = tool.inputSchema ?? tool.input_schema ?? tool.parameters ?? { type: "object" };
  const type = isObject(schema) ? (schema.type ?? "object") : schema;
  if (!isObject(schema) || ![type].flat().some((each) => textAt(each).toLowerCase() === "object")) {
    const found = typeof type === "string" ? `, not ${JSON.stringify(type)}` : "";
    throw new ConnectorError(`The input schema of ${name} must be a JSON Schema of type "object"${found}.`);
  }
  const definition = {
    name,
    description: textAt(tool.description),
    input_schema: schema,
    ...(isObject(tool.annotations) && { annotations: tool.annotations }),
  };
  assertBounded(definition, `The tool ${name}`, MAX_TOOL_CHARACTERS);
  return [type].flat().includes("object")
    ? definition
    : { ...definition, input_schema: withLowerCaseTypes(schema) };
}

/** Checks the tools of one pack, each written as MCP or a model's API writes a tool. */
export function readToolDefinitions(entries: readonly unknown[]): ToolDefinition[] {
  if (entries.length > MAX_TOOLS) {
    throw new ConnectorError(`A pack holds at most ${MAX_TOOLS.toLocaleString("en")} tools.`);
  }
  const tools = entries.map(readTool);
  const names = new Set<string>();
  for (const { name } of tools) {
    if (names.has(name)) throw new ConnectorError(`The list has more than one tool called ${name}.`);
    names.add(name);
  }
  return tools;
}

/** Reads a saved `tools/list` answer, or a bare list of tools. `notes` says what the file leaves out. */
export function readToolList(text: string): { tools: ToolDefinition[]; notes: string[] } {
  const document = readDocument(text);
  const page = objectAt(objectAt(document).result ?? document);
  const entries = Array.isArray(document) ? document : page.tools;
  if (!Array.isArray(entries)) {
    throw new ConnectorError('The file must be a list of tools, or an object with one under "tools".');
  }
  const notes =
    typeof page.nextCursor === "string"
      ? ["The file has a nextCursor, so it is one page of a longer list."]
      : [];
  return { tools: readToolDefinitions(entries), notes };
}
