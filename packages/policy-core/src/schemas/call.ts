import { type Static, Type } from "@sinclair/typebox";
import { closed, jsonObject } from "./building-blocks.js";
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

export const ToolCallSchema = Type.Object(
  {
    tool: Type.String({ minLength: 1 }),
    pack: Type.Optional(Type.String({ description: "Left blank, it is looked up in the catalog." })),
    user: CallUserSchema,
    agent: Type.Optional(Type.String({ minLength: 1, description: "The agent that calls for the user." })),
    source: SourceSchema,
    params: jsonObject(),
    cwd: Type.Optional(Type.String({ description: "The folder that relative paths start from." })),
  },
  closed,
);
export type ToolCall = Static<typeof ToolCallSchema>;
