import {
  PolicyTestSchema,
  ReplayReportSchema,
  WrittenPolicyTestSchema,
} from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";
import { Actor, CheckedByUseCase, Input, Nullable, OneOf, Revision, Timestamp } from "../core/index.js";
import { HistoryFilters } from "../tool-history/index.js";
import { PolicyChanges } from "../tool-rules/changes.js";
import { PolicyInput } from "../tool-rules/index.js";

export const PolicyTestInput = CheckedByUseCase(WrittenPolicyTestSchema);

export const SavedPolicyTest = Type.Object({
  id: Type.String(),
  ...PolicyTestSchema.properties,
  author: Actor,
  created_at: Timestamp,
});
export type SavedPolicyTest = Static<typeof SavedPolicyTest>;

export const PreviewRequest = Input({
  policy: PolicyInput,
  recent: Type.Optional(
    Type.Integer({
      minimum: 1,
      maximum: 10_000,
      description: "How many of the latest calls to replay. The default is 1,000.",
    }),
  ),
});
export type PreviewRequest = Static<typeof PreviewRequest>;

export const Preview = Type.Object({
  revision: { ...Revision, description: "Of the saved rules that the draft was compared with." },
  changes: PolicyChanges,
  replay: ReplayReportSchema,
  has_older_calls: Type.Boolean({ description: "Whether Tool History holds calls that were not replayed." }),
  tests: Type.Object({
    passed: Type.Integer(),
    failures: Type.Array(
      Type.Object({
        test: SavedPolicyTest,
        message: Type.String(),
        already_failing: Type.Boolean({ description: "It fails under the saved rules too." }),
      }),
    ),
  }),
});
export type Preview = Static<typeof Preview>;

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
});
export type ReplayDetail = Static<typeof ReplayDetail>;
