import { ApprovalStateSchema, DecisionSchema, ExplanationSchema } from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";
import { Actor, Input, Nullable, Timestamp } from "../requests/index.js";
import { CallId } from "../tool-history/call-ids.js";
import { CallRecord, RecordedCall } from "../tool-history/schemas.js";

export const ApprovalAnswer = Type.Object({
  approved: Type.Boolean(),
  by: Actor,
  note: Type.Optional(Type.String()),
  time: Timestamp,
});
export type ApprovalAnswer = Static<typeof ApprovalAnswer>;

export const NewApprovalAnswer = Input({
  approved: Type.Boolean(),
  note: Type.Optional(Type.String({ maxLength: 2000, description: "The model is told it on a denial." })),
});
export type NewApprovalAnswer = Static<typeof NewApprovalAnswer>;

export const Approval = Type.Object({
  ...ApprovalStateSchema.properties,
  created_at: Timestamp,
  call: {
    ...CallRecord,
    description: "The call and its decision, as Tool History has them: masked, and whole.",
  },
  user_name: Nullable(Type.String({ description: "Of the member whom the call is for." })),
  approvers: DecisionSchema.properties.approvers,
  also_approvers: DecisionSchema.properties.also_approvers,
  can_answer: Type.Boolean({ description: "It is pending, and you may answer it." }),
  answer: Nullable(ApprovalAnswer),
});
export type Approval = Static<typeof Approval>;

export const ApprovalDetails = Type.Object({
  ...Approval.properties,
  trace: Type.Optional({
    ...ExplanationSchema.properties.trace,
    description: "The rules for this tool, down to the one that asked. Only for admins and its approvers.",
  }),
  earlier_calls: Type.Optional(
    Type.Object(
      { items: Type.Array(RecordedCall), next_cursor: Nullable(Type.String()) },
      {
        description:
          "That person's earlier calls in the session, newest first. Only for admins and its approvers.",
      },
    ),
  ),
});
export type ApprovalDetails = Static<typeof ApprovalDetails>;

const cursor = Type.Optional({ ...CallId, "x-expected": "the next_cursor of an earlier page" });

export const ApprovalQuery = Input({
  wait: Type.Optional(
    Type.Number({ minimum: 0, description: "Seconds to wait while it is pending. At most 60 are taken." }),
  ),
  cursor: Type.Optional({ ...cursor, description: "For the next page of `earlier_calls`." }),
});
export type ApprovalQuery = Static<typeof ApprovalQuery>;

export const ApprovalsQuery = Input({
  status: Type.Optional(ApprovalStateSchema.properties.status),
  cursor,
  limit: Type.Integer({ minimum: 1, maximum: 100, default: 50 }),
});
export type ApprovalsQuery = Static<typeof ApprovalsQuery>;

export const ApprovalsPage = Type.Object({
  items: Type.Array(Approval),
  next_cursor: Nullable(Type.String()),
  waiting_for_you: Type.Integer({ description: "How many you may answer now, whatever the filter." }),
});
export type ApprovalsPage = Static<typeof ApprovalsPage>;
