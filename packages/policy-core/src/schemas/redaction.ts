import { type Static, Type } from "@sinclair/typebox";
import { FINDABLE } from "../format/keywords.js";
import { closed, oneOf } from "./building-blocks.js";

const texts = (description: string) =>
  Type.Optional(Type.Array(Type.String({ minLength: 1 }), { minItems: 1, description }));

/** What to take out of a result. It has at least one of `find`, `paths` and `patterns`. */
export const RedactionSchema = Type.Object(
  {
    id: Type.String({ minLength: 1, description: "Unique among the entries." }),
    find: Type.Optional(
      Type.Array(oneOf(FINDABLE), { minItems: 1, description: "Kinds of value, wherever they stand." }),
    ),
    paths: texts("Paths in the result whose whole values go, such as `passengers[*].dob`."),
    patterns: texts("RE2 patterns. Only the matching part of a text goes."),
  },
  closed,
);
export type Redaction = Static<typeof RedactionSchema>;
