import { type Static, Type } from "@sinclair/typebox";
import { VerdictSchema } from "../rules/keywords.js";

const optionalText = Type.String({ default: "" });

const ClaimedLocation = Type.Object({
  file_path: optionalText,
  start_line: Type.Integer({ default: 0 }),
  end_line: Type.Integer({ default: 0 }),
  function_name: optionalText,
  snippet: optionalText,
});

/** The reasoning comes first, so that the verdict is written after it and not justified by it. */
export const FactsAnswer = Type.Object({
  reasoning: Type.String(),
  verdict: VerdictSchema,
  confidence: Type.Number({ minimum: 0, maximum: 1 }),
  issue_description: optionalText,
  fix_suggestion: optionalText,
});

export const CodeAnswer = Type.Object({
  ...FactsAnswer.properties,
  locations: Type.Array(ClaimedLocation, { default: [] }),
});

export type ClaimedLocation = Static<typeof ClaimedLocation>;
export type Answer = Static<typeof FactsAnswer> & { locations?: ClaimedLocation[] };
