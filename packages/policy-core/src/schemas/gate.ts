import { type Static, Type } from "@sinclair/typebox";
import { closed, oneOf } from "./building-blocks.js";
import { DecisionSchema } from "./decision.js";

export const GateDecisionSchema = Type.Object({
  ...DecisionSchema.properties,
  decided_by: oneOf(["rule", "default", "refusal"], {
    description: "`refusal`: the call could not be decided, and so did not run.",
  }),
});
export type GateDecision = Static<typeof GateDecisionSchema>;

/** What came of an `ask`. */
export const AnswerSchema = Type.Object(
  {
    status: oneOf(["approved", "declined", "unanswered"], {
      description: "`unanswered`: nobody could be asked, or the question was withdrawn.",
    }),
    by: Type.Optional(Type.String({ minLength: 1, maxLength: 500, description: "Who answered." })),
    note: Type.Optional(Type.String({ description: "Their words, or why there is no answer." })),
  },
  closed,
);
export type Answer = Static<typeof AnswerSchema>;

/** A request that waits in the service's inbox. */
export const ApprovalStateSchema = Type.Object({
  id: Type.String(),
  status: oneOf(["pending", "approved", "denied", "expired", "used"]),
  expires_at: Type.String({ format: "date-time" }),
});
export type ApprovalState = Static<typeof ApprovalStateSchema>;

export const CallOutcomeSchema = Type.Object(
  {
    status: oneOf(["succeeded", "failed", "not_run"], {
      description: "`not_run`: it was declined or cancelled.",
    }),
    duration_ms: Type.Optional(Type.Number({ minimum: 0, maximum: 1e12 })),
    result: Type.Optional(Type.Unknown({ description: "What the tool answered." })),
    error: Type.Optional(Type.String()),
  },
  closed,
);
export type CallOutcome = Static<typeof CallOutcomeSchema>;

/** An outcome as the model may see it. */
export const ShownOutcomeSchema = Type.Object({
  ...CallOutcomeSchema.properties,
  redacted_by: Type.Optional(
    Type.Array(Type.String(), { description: "The entries of `redact` that changed it." }),
  ),
  masked: Type.Optional(
    Type.Array(Type.String(), {
      description: "What was changed, even in part, such as `result.card` or `error`.",
    }),
  ),
  withheld: Type.Optional(
    Type.Literal(true, { description: "It could not be searched, and `result` says why." }),
  ),
});
export type ShownOutcome = Static<typeof ShownOutcomeSchema>;

export const CallStatusSchema = oneOf(
  ["allowed", "approved", "shadow", "waiting", "declined", "unanswered", "blocked", "refused"],
  {
    description:
      "Whether the call could run. `shadow`: it would have been stopped, and ran in shadow mode. `refused`: it could not be decided.",
  },
);
export type CallStatus = Static<typeof CallStatusSchema>;
