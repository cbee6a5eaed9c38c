import {
  AnswerSchema,
  ApprovalStateSchema,
  CallStatusSchema,
  ClassifierAnswerSchema,
  EffectSchema,
  GateDecisionSchema,
  ShownOutcomeSchema,
  ToolCallSchema,
} from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";
import { Actor, Input, Nullable, Revision, Timestamp } from "../requests/index.js";

/** A name that history is filtered by, and so must fit an index. */
export const IndexedName = Type.String({
  minLength: 1,
  maxLength: 500,
  pattern: "^[^\\u0000]*$",
  "x-expected": "text with no U+0000",
});

export const RecordedDecision = Type.Object({
  ...GateDecisionSchema.properties,
  revision: Nullable({ ...Revision, description: "Of the tool rules. Null when a client had none." }),
});
export type RecordedDecision = Static<typeof RecordedDecision>;

export const CallRecord = Type.Object({
  id: Type.String(),
  time: Timestamp,
  ...ToolCallSchema.properties,
  ...RecordedDecision.properties,
  is_member: Type.Boolean({ description: "False when a service described the user itself." }),
  recorded_by: Actor,
  shadow: Type.Optional(Type.Literal(true, { description: "The tool was to run whatever was decided." })),
  approval: Type.Optional({
    ...ApprovalStateSchema,
    description: "Its request in the inbox, as that stood at the time.",
  }),
  masked: Type.Array(Type.String(), {
    description: "The paths in `params` whose values were masked, even in part.",
  }),
  masked_attributes: Type.Array(Type.String(), { description: "Likewise, names in `user.attributes`." }),
  classifiers: Type.Array(
    Type.Object({ ...ClassifierAnswerSchema.properties, masked: Type.Optional(Type.Literal(true)) }),
    { description: "Each classifier that ran for the call." },
  ),
});
export type CallRecord = Static<typeof CallRecord>;

export const RecordedCall = Type.Object({
  ...CallRecord.properties,
  status: CallStatusSchema,
  answer: Nullable(Type.Object({ ...AnswerSchema.properties, time: Timestamp })),
  outcome: Nullable(
    Type.Object({
      ...ShownOutcomeSchema.properties,
      result_omitted: Type.Optional(
        Type.Literal(true, { description: "The result was too large, or could not be masked." }),
      ),
      time: Timestamp,
    }),
  ),
});
export type RecordedCall = Static<typeof RecordedCall>;

export const HistoryFilters = Input({
  user_id: Type.Optional(IndexedName),
  agent_id: Type.Optional(IndexedName),
  tool: Type.Optional(IndexedName),
  tool_contains: Type.Optional({ ...IndexedName, description: "Part of a tool's name, in any letter case." }),
  rule_id: Type.Optional({ ...IndexedName, description: "The rule that decided." }),
  effect: Type.Optional(EffectSchema),
  session: Type.Optional(IndexedName),
  since: Type.Optional(Timestamp),
  until: Type.Optional({ ...Timestamp, description: "Calls before this time." }),
});
export type HistoryFilters = Static<typeof HistoryFilters>;
