import type { Condition } from "@rulebench/policy-core";
import { ConditionSchema } from "@rulebench/policy-core/schemas";
import {
  Kind,
  type Static,
  type TArray,
  type TOptional,
  type TSchema,
  type TUnsafe,
  Type,
} from "@sinclair/typebox";

export const closed = { additionalProperties: false } as const;

export const oneOf = <const Word extends string>(words: readonly Word[]): TUnsafe<Word> =>
  Type.Unsafe<Word>(Type.Union(words.map((word) => Type.Literal(word))));

/** Keeps the schema's own type. That of a spread cannot be written into a declaration file. */
export const described = <Schema extends TSchema>(schema: Schema, description: string): Schema => ({
  ...schema,
  description,
});

export const NameSchema = Type.String({ minLength: 1, maxLength: 200, pattern: "\\S" });

export const ParamsSchema = Type.Unsafe<Record<string, unknown>>(
  Type.Object({}, { additionalProperties: true }),
);

/** Described in full for OpenAPI, but left to `loadConditions` to check, which explains itself better. */
export const ConditionsSchema = Type.Array(Type.Unsafe<Condition>({ ...ConditionSchema, [Kind]: "Unknown" }));

export const ToolReferenceSchema = Type.Object({
  tool: Type.String({ minLength: 1, description: "The tool's name." }),
  pack: Type.Optional(
    Type.String({ minLength: 1, description: "Left out, the name is matched in every pack." }),
  ),
  tool_id: Type.Optional(
    Type.String({ description: "The tool's stable id. While the agent has it, renaming changes nothing." }),
  ),
});
export type ToolReference = Static<typeof ToolReferenceSchema>;

export const optionalList = <Item extends TSchema>(item: Item, maxItems: number): TOptional<TArray<Item>> =>
  Type.Optional(Type.Array(item, { maxItems }));
