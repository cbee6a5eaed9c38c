import { type Static, Type } from "@sinclair/typebox";
import { VerdictSchema } from "../rules/keywords.js";

export const LocationSchema = Type.Object({
  file_path: Type.String(),
  start_line: Type.Integer(),
  end_line: Type.Integer(),
  function_name: Type.Union([Type.String(), Type.Null()]),
  snippet: Type.String(),
});

export const NotJudgedSchema = Type.Array(
  Type.Object({ path: Type.String(), reason: Type.Literal("binary") }),
);

export const JudgementSchema = Type.Object({
  verdict: VerdictSchema,
  confidence: Type.Number({ description: "The model's own estimate, from 0 to 1. It is not calibrated." }),
  reasoning: Type.String(),
  issue_description: Type.String(),
  fix_suggestion: Type.String(),
  locations: Type.Array(LocationSchema),
  not_judged: NotJudgedSchema,
  cached: Type.Boolean({ description: "The model was not asked: its earlier answer was used." }),
  usage: Type.Object({
    model_ids: Type.Array(Type.String()),
    input_tokens: Type.Number(),
    output_tokens: Type.Number(),
  }),
});

export type Location = Static<typeof LocationSchema>;
export type Judgement = Static<typeof JudgementSchema>;
