import { type Static, Type } from "@sinclair/typebox";

export const ToolSourceSchema = Type.Object(
  { id: Type.String(), name: Type.String() },
  { description: "The API group, MCP server or plugin instance that a tool comes from." },
);
export type ToolSource = Static<typeof ToolSourceSchema>;

export const AgentToolSchema = Type.Object({
  id: Type.String({ description: "Stable: a setting is kept under it." }),
  name: Type.String(),
  description: Type.String(),
  input_schema: Type.Optional(Type.Record(Type.String(), Type.Unknown())),
  kind: Type.String({
    description: "`custom_api`, `mcp`, `plugin`, `agent`, `a2a` or `built_in`. Any other is blocked.",
  }),
  enabled: Type.Boolean(),
  source: Type.Optional(ToolSourceSchema),
  method: Type.Optional(Type.String({ description: "A Custom API's HTTP method." })),
  endpoint: Type.Optional(
    Type.String({ description: "Text that changes whenever the place that the tool calls does." }),
  ),
  effect: Type.Optional(
    Type.String({ description: "What a plugin tool declares: `reads`, `writes` or `unknown`." }),
  ),
  annotations: Type.Optional(
    Type.Record(Type.String(), Type.Unknown(), { description: "An MCP server's own, untrusted, hints." }),
  ),
});
export type AgentTool = Static<typeof AgentToolSchema>;

export const VersionToolsSchema = Type.Object({
  tools: Type.Array(AgentToolSchema),
  failed_sources: Type.Optional(
    Type.Array(ToolSourceSchema, {
      description: "The servers and plugins whose tools could not be loaded.",
    }),
  ),
});
export type VersionTools = Static<typeof VersionToolsSchema>;
