import { type Static, Type } from "@sinclair/typebox";
import { ConditionsSchema, closed, NameSchema, ToolReferenceSchema } from "./building-blocks.js";

export const AnswerSchema = Type.Object(
  {
    value: Type.Optional(Type.Unknown({ description: "Any JSON, `null` and `false` included." })),
    error: Type.Optional(Type.String({ minLength: 1, description: "The tool fails with this message." })),
  },
  closed,
);
/** What a tool gave back: a `value`, or else an `error`. */
export type Answer = Static<typeof AnswerSchema>;

const MockSchema = Type.Object(
  {
    ...ToolReferenceSchema.properties,
    conditions: Type.Optional(ConditionsSchema),
    ...AnswerSchema.properties,
    sequence: Type.Optional(
      Type.Array(AnswerSchema, {
        minItems: 1,
        maxItems: 200,
        description: "One answer for each call in turn. The last one repeats.",
      }),
    ),
  },
  { ...closed, description: "Answers with exactly one of `value`, `error` and `sequence`." },
);
export type Mock = Static<typeof MockSchema>;

export const MockSetSchema = Type.Object(
  {
    name: NameSchema,
    mocks: Type.Array(MockSchema, {
      maxItems: 500,
      description: "The first that matches a call answers it.",
    }),
  },
  closed,
);
export type MockSet = Static<typeof MockSetSchema>;
