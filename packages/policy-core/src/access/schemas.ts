import { type Static, Type } from "@sinclair/typebox";
import { oneOf } from "../schemas/building-blocks.js";
import { RELATIONS } from "./relations.js";

export const RelationSchema = oneOf(RELATIONS);

const AccessPathSchema = Type.Object({
  source: oneOf(["workspace_admin", "ownership", "direct_grant", "group"]),
  relation: RelationSchema,
  group: Type.Optional(Type.String({ description: "The group that holds the grant." })),
  via: Type.Optional(Type.String({ description: "The pack that the grant is on, if a tool inherits it." })),
});
export type AccessPath = Static<typeof AccessPathSchema>;

export const AccessDecisionSchema = Type.Object({
  allowed: Type.Boolean(),
  relation: Type.Union([RelationSchema, Type.Null()], { description: "The highest that the user holds." }),
  source: Type.Union([AccessPathSchema.properties.source, Type.Null()], {
    description: "Where that relation comes from.",
  }),
  paths: Type.Array(AccessPathSchema, {
    description: "Each way that the user reaches the resource. The first is the one that wins.",
  }),
});
export type AccessDecision = Static<typeof AccessDecisionSchema>;
