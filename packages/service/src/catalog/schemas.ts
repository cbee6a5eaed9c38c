import { ApiRequestSchema, HEADER_NAME_PATTERN, SECRET_NAME_PATTERN } from "@rulebench/connectors";
import { type Static, Type } from "@sinclair/typebox";
import {
  BaseRevision,
  Id,
  Input,
  JsonObject,
  Name,
  Nullable,
  OneOf,
  Revision,
  Timestamp,
} from "../requests/index.js";

const Url = Type.String({
  maxLength: 2000,
  pattern: "^[Hh][Tt][Tt][Pp][Ss]?://[^\\s/?#@]+([/?][^\\s#]*)?$",
  "x-expected": "an http:// or https:// address with no user name or password in it",
});

const secret = Type.Optional(
  Type.String({
    maxLength: 200,
    pattern: SECRET_NAME_PATTERN,
    "x-expected": "the name of a variable that starts with RULEBENCH_SECRET_, not its value",
    description: "The name of the server's variable that holds the secret.",
  }),
);

const secret_header = Type.Optional(
  Type.String({
    maxLength: 200,
    pattern: HEADER_NAME_PATTERN,
    "x-expected": "the name of a header, such as X-API-Key",
    description: "The header that carries the secret as it stands. Left out, it is sent as a bearer token.",
  }),
);

/** Where a pack's tools come from, and where calls to them go. */
export const PackConnection = Type.Union([
  Input({
    kind: Type.Literal("mcp_stdio"),
    server: { ...Name, description: "A name in the operator's file of MCP servers." },
  }),
  Input({ kind: Type.Literal("mcp_http"), url: Url, secret, secret_header }),
  Input(
    { kind: Type.Literal("listed") },
    { description: "Tools that are described here and run elsewhere." },
  ),
  Input({ kind: Type.Literal("custom_api"), base_url: Url, secret, secret_header }),
  Input({ kind: Type.Literal("plugin"), plugin: Name, config: JsonObject }),
  Input({ kind: Type.Literal("a2a"), url: Url, secret }),
  Input(
    { kind: Type.Literal("built_in") },
    { description: "In every workspace. It cannot be added or changed." },
  ),
]);
export type PackConnection = Static<typeof PackConnection>;

export const PackKind = OneOf(["mcp", "listed", "custom_api", "plugin", "a2a", "built_in"]);
export type PackKind = Static<typeof PackKind>;

export function kindOf({ kind }: PackConnection): PackKind {
  return kind === "mcp_stdio" || kind === "mcp_http" ? "mcp" : kind;
}

const annotations = Type.Optional({
  ...JsonObject,
  description: "The maker's own hints. Nothing vouches for them.",
});
const request = Type.Optional(ApiRequestSchema);

/** A tool of a listed pack or, with a `request`, a Custom API. */
export const ToolInput = Input({
  name: Type.String(),
  description: Type.Optional(Type.String()),
  input_schema: Type.Optional(JsonObject),
  annotations,
  request,
});
export type ToolInput = Static<typeof ToolInput>;

export const ToolUpdate = Input({ ...ToolInput.properties, revision: BaseRevision });
export type ToolUpdate = Static<typeof ToolUpdate>;

/** What an MCP client is told of a tool, and where its calls go. */
export const ServedDefinition = Type.Object({
  title: Type.Optional(Type.String()),
  description: Type.String(),
  input_schema: JsonObject,
  output_schema: Type.Optional(JsonObject),
  annotations,
  request,
});
export type ServedDefinition = Static<typeof ServedDefinition>;

export const Tool = Type.Object({
  id: {
    ...Id,
    description: "Survives a refresh and renaming the pack. A Custom API's survives its own renaming.",
  },
  name: Type.String(),
  ...ServedDefinition.properties,
  pack_id: Id,
  pack: Type.String({ description: "The pack's name." }),
  kind: PackKind,
  effect: Type.Optional(OneOf(["reads", "writes", "unknown"])),
  held: Type.Optional(
    Type.Object(
      {
        before: Nullable({ ...ServedDefinition, description: "As it was last served. Null for a new tool." }),
        hash: Type.String({ description: "Of the tool as it is now, for accepting it." }),
      },
      { description: "The hosted gateway holds the tool back until an admin accepts it." },
    ),
  ),
  revision: { ...Revision, description: "Goes up when a written tool is edited, or changed by an import." },
});
export type Tool = Static<typeof Tool>;
/** A tool at its first revision stores none. */
export type StoredTool = Omit<Tool, "pack_id" | "pack" | "kind" | "revision"> & { revision?: number };

const served = Type.Boolean({ description: "Whether the hosted gateway serves it, at /mcp/NAME." });

export const Pack = Type.Object({
  id: Id,
  name: Type.String({ description: "What a tool rule calls `pack`." }),
  description: Type.String(),
  kind: PackKind,
  tool_count: Type.Integer(),
  served,
  held_count: Type.Integer({ description: "How many of its tools are held back." }),
  connection: Type.Optional({ ...PackConnection, description: "Shown to admins only." }),
  load_error: Nullable(Type.String({ description: "Why the last load failed. The earlier tools are kept." })),
  loaded_at: Nullable(Timestamp),
  revision: {
    ...Revision,
    description: "Of its name, description, connection and `served`. Each tool has its own.",
  },
});
export type Pack = Static<typeof Pack>;

export const PackWithTools = Type.Object({
  ...Pack.properties,
  tools: Type.Array(Tool),
  may_edit: Type.Object(
    { pack: Type.Boolean(), tool_ids: Type.Array(Id) },
    { description: "Where the caller has edit access." },
  ),
  setup_problem: Type.Optional(
    Type.String({
      description: "What the operator must set before the tools can be called. For admins only.",
    }),
  ),
});
export type PackWithTools = Static<typeof PackWithTools>;

const PackName = Type.String({
  maxLength: 128,
  pattern: "^[^*\\u0000-\\u001f\\u007f-\\u009f]+$",
  "x-expected": "one line with no *, which tool rules read as a wildcard",
});
const description = Type.Optional(Type.String({ maxLength: 2000 }));

export const PackCreate = Input({
  name: PackName,
  description,
  connection: PackConnection,
  served: Type.Optional(served),
  tools: Type.Optional(Type.Array(ToolInput, { description: "For a listed pack or a Custom API group." })),
});
export type PackCreate = Static<typeof PackCreate>;

export const PackUpdate = Input({
  name: Type.Optional(PackName),
  description,
  connection: Type.Optional(PackConnection),
  served: Type.Optional(served),
  revision: BaseRevision,
});
export type PackUpdate = Static<typeof PackUpdate>;
