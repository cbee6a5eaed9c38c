import type { JsonObject } from "@rulebench/policy-core";
import type { LanguageModelMiddleware } from "ai";
import { objectAt } from "../documents/json.js";
import { type GeminiSchema, toGeminiSchema } from "./gemini-schema.js";
import type { ModelSettings } from "./settings.js";

/** The SDK's Google provider drops `nullable`, and writes it again from a list of types. */
function withTypeLists(schema: GeminiSchema): JsonObject {
  return JSON.parse(JSON.stringify(schema), (_key, node) =>
    node?.nullable === true ? { ...node, type: [node.type, "null"], nullable: undefined } : node,
  );
}

/** Gemini refuses the whole request over one tool whose schema it cannot read. */
export function geminiTools(provider: ModelSettings["provider"]): LanguageModelMiddleware {
  function convert(inputSchema: unknown): object {
    const schema = toGeminiSchema(objectAt(inputSchema));
    return provider === "gemini" ? withTypeLists(schema) : schema;
  }
  return {
    specificationVersion: "v3",
    transformParams: async ({ params }) => ({
      ...params,
      tools: params.tools?.map((tool) =>
        tool.type === "function" ? { ...tool, inputSchema: convert(tool.inputSchema) } : tool,
      ),
    }),
  };
}
