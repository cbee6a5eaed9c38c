import { type Static, Type } from "@sinclair/typebox";
import { UNKNOWN_CAUSES } from "../format/keywords.js";
import { oneOf } from "./building-blocks.js";
import { MemoryOriginSchema } from "./memory-origin.js";
import { ApproversSchema, ClassifierSchema, ConditionSchema, EffectSchema, SourceSchema } from "./policy.js";
import { RedactionSchema } from "./redaction.js";

const stringOrNull = (description: string) => Type.Union([Type.String(), Type.Null()], { description });

const UnknownCauseSchema = oneOf(UNKNOWN_CAUSES);

const UnknownConditionSchema = Type.Object({
  rule_id: Type.String(),
  condition: Type.Integer({ description: "Its position in the rule's conditions, from 0." }),
  cause: UnknownCauseSchema,
  why: Type.String(),
});
export type UnknownCondition = Static<typeof UnknownConditionSchema>;

const ReadingSchema = Type.Object(
  {
    tool: Type.String(),
    pack: Type.Optional(Type.String()),
    agent: Type.Optional(Type.String()),
    source: SourceSchema,
    rewritten: Type.Optional(
      Type.Literal(true, { description: "With the params as the host will use them." }),
    ),
  },
  { description: "The reading that decided, where a call has several and it is not the call as given." },
);

export const DecisionSchema = Type.Object({
  allowed: Type.Boolean({ description: "True only when the effect is `allow`." }),
  effect: EffectSchema,
  decided_by: oneOf(["rule", "default"]),
  rule_id: stringOrNull("Null when the default decides."),
  reason: Type.String(),
  approvers: Type.Optional(ApproversSchema),
  also_approvers: Type.Optional(
    Type.Array(ApproversSchema, {
      description:
        "The approvers under the call's other readings. Whoever answers must be among each of them too.",
    }),
  ),
  expires: Type.Optional(
    Type.String({ description: "How long a request for approval lasts, if the rule says." }),
  ),
  unknown: Type.Optional(
    Type.Array(UnknownConditionSchema, {
      description: "The unknown conditions that made a rule apply or be skipped.",
    }),
  ),
  monitored: Type.Optional(
    Type.Array(Type.String(), { description: "The monitoring rules that would have applied, in order." }),
  ),
  reading: Type.Optional(ReadingSchema),
  redact: Type.Optional(
    Type.Array(RedactionSchema, {
      description: "What must be taken out of the outcome before the model sees it.",
    }),
  ),
});
export type Decision = Static<typeof DecisionSchema>;

export const ConditionTraceSchema = Type.Object({
  ...ConditionSchema.properties,
  result: oneOf(["matched", "not_matched", "unknown", "not_run"]),
  found: Type.Optional(
    Type.Unknown({
      description:
        "What the path found (a list, with `[*]`), the classifier's answer, or the values that an expression read, by path.",
    }),
  ),
  from: Type.Optional(MemoryOriginSchema),
  cause: Type.Optional(UnknownCauseSchema),
  why: Type.Optional(
    Type.String({ description: "Why the result is unknown. It never quotes the call's values." }),
  ),
});
export type ConditionTrace = Static<typeof ConditionTraceSchema>;

export const TraceEntrySchema = Type.Object({
  rule_id: Type.String(),
  status: oneOf(["matched", "skipped", "not_evaluated"]),
  skip_reason: Type.Optional(oneOf(["target", "subject", "source", "condition", "monitor"])),
  conditions: Type.Optional(Type.Array(ConditionTraceSchema)),
});
export type TraceEntry = Static<typeof TraceEntrySchema>;

export const ExplanationSchema = Type.Object({
  ...DecisionSchema.properties,
  context: Type.Object({
    role: Type.String(),
    group_count: Type.Integer(),
    pack: stringOrNull("The pack that the call was decided under."),
    by_agent: Type.Boolean(),
  }),
  trace: Type.Array(TraceEntrySchema, { description: "An entry for each enabled rule, in order." }),
});
export type Explanation = Static<typeof ExplanationSchema>;

/** What a classifier said about one call: its `answer`, or else the `error` that stopped it. */
export const ClassifierAnswerSchema = Type.Object({
  classifier: ClassifierSchema,
  answer: Type.Optional(Type.Unknown()),
  error: Type.Optional(Type.String()),
});
export type ClassifierAnswer = Static<typeof ClassifierAnswerSchema>;
