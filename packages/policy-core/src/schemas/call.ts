import { type Static, Type } from "@sinclair/typebox";
import { TRACEPARENT } from "../format/traceparent.js";
import { closed, jsonObject, oneOf } from "./building-blocks.js";
import { SourceSchema } from "./policy.js";

export const CallUserSchema = Type.Object(
  {
    id: Type.String({ minLength: 1 }),
    role: Type.String({ minLength: 1 }),
    groups: Type.Array(Type.String()),
    attributes: Type.Optional(jsonObject({ description: "Read by `value_from: user.attributes.NAME`." })),
  },
  closed,
);
export type CallUser = Static<typeof CallUserSchema>;

/** What a way in knows of a call beyond its fields, and what it cannot be sure of. */
export const CallOriginSchema = Type.Object(
  {
    host: Type.Optional(
      Type.String({
        minLength: 1,
        description: "The program that makes the call. With no agent, a block or ask on this one applies.",
      }),
    ),
    subagent: Type.Optional(
      Type.Boolean({ description: "The host's subagent calls, so a block or ask on that source applies." }),
    ),
    session_is_connection: Type.Optional(
      Type.Boolean({ description: "`session` is merely a connection, which an approval outlives." }),
    ),
    tool_name: Type.Optional(
      Type.String({
        minLength: 1,
        maxLength: 500,
        description: "An MCP tool's name as the host writes it, such as `mcp__jira__search`.",
      }),
    ),
    guessed: Type.Optional(
      Type.Boolean({ description: "`pack` and `tool` are only one way to split `tool_name`." }),
    ),
    rewritten: Type.Optional(
      jsonObject({ description: "Params that the host will rewrite before it uses them, as they will be." }),
    ),
    project: Type.Optional(
      Type.String({ minLength: 1, description: "The project's folder, where file patterns start." }),
    ),
    home: Type.Optional(Type.String({ minLength: 1, description: "The folder that `~` stands for." })),
    links: Type.Optional(
      Type.Record(Type.String(), Type.String(), {
        description: "Where absolute paths lead once symbolic links are followed.",
      }),
    ),
    unclaimed: Type.Optional(
      Type.Object(
        { agent: Type.Optional(Type.String({ minLength: 1 })), source: SourceSchema },
        { ...closed, description: "The agent and the source without what nobody vouches for." },
      ),
    ),
  },
  closed,
);
export type CallOrigin = Static<typeof CallOriginSchema>;

export const MessageSchema = Type.Object({ role: oneOf(["user", "assistant"]), text: Type.String() }, closed);
export type Message = Static<typeof MessageSchema>;

export const ToolCallSchema = Type.Object(
  {
    tool: Type.String({ minLength: 1 }),
    pack: Type.Optional(Type.String({ description: "Left blank, it is looked up in the catalog." })),
    user: CallUserSchema,
    agent: Type.Optional(Type.String({ minLength: 1, description: "The agent that calls for the user." })),
    source: SourceSchema,
    params: jsonObject(),
    cwd: Type.Optional(Type.String({ description: "The folder that relative paths start from." })),
    session: Type.Optional(
      Type.String({ minLength: 1, description: "The conversation that the call is part of." }),
    ),
    origin: Type.Optional(CallOriginSchema),
    traceparent: Type.Optional(
      Type.String({
        pattern: TRACEPARENT.source,
        description: "The W3C trace that the call is part of. No rule reads it.",
      }),
    ),
  },
  closed,
);
export type ToolCall = Static<typeof ToolCallSchema>;
