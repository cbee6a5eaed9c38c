import { PolicyDocumentSchema, ReplayReportSchema } from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";
import { Actor, Input, Nullable, OneOf, Revision, Timestamp } from "../requests/index.js";
import { HistoryFilters } from "../tool-history/index.js";
import { PolicyInput } from "../tool-rules/index.js";

const Against = {
  ...OneOf(["saved", "recorded"]),
  description:
    "Compare with what the saved rules decide now (the default), or with each call's recorded decision.",
};

export const ReplayRequest = Input({
  policy: Type.Optional({
    ...PolicyInput,
    description: "The draft. Left out, the saved rules are replayed against the recorded decisions.",
  }),
  against: Type.Optional(Against),
  filters: Type.Optional(HistoryFilters),
});
export type ReplayRequest = Static<typeof ReplayRequest>;

export const ReplaySummary = Type.Object({
  id: Type.String(),
  status: OneOf(["queued", "running", "done", "failed"]),
  is_draft: Type.Boolean(),
  against: Against,
  revision: { ...Revision, description: "Of the saved rules when the replay was asked for." },
  filters: HistoryFilters,
  done: Type.Integer({ description: "Calls replayed so far." }),
  total: Nullable(Type.Integer({ description: "Null until the replay starts." })),
  author: Actor,
  created_at: Timestamp,
});
export type ReplaySummary = Static<typeof ReplaySummary>;

export const ReplayDetail = Type.Object({
  ...ReplaySummary.properties,
  report: Nullable(ReplayReportSchema),
  policy: Type.Optional({
    ...PolicyDocumentSchema,
    description: "The rules that were replayed. Comes with the report.",
  }),
});
export type ReplayDetail = Static<typeof ReplayDetail>;
