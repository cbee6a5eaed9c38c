import { type Static, Type } from "@sinclair/typebox";

export const ProblemSchema = Type.Object({
  path: Type.String({ description: "Such as `rules[0].effect`. Empty for the whole document." }),
  message: Type.String(),
  suggestion: Type.Optional(Type.String({ description: "The nearest valid name." })),
  line: Type.Optional(Type.Integer({ description: "In a file, counted from 1." })),
  column: Type.Optional(Type.Integer({ description: "In a file, counted from 1." })),
});
export type Problem = Static<typeof ProblemSchema>;
