import { TestResultSchema } from "@rulebench/rule-eval";
import { type Static, Type } from "@sinclair/typebox";
import { Actor, Input, Nullable, OneOf, Revision, Timestamp } from "../../requests/index.js";
import { PageOf } from "../paging.js";

export const RuleTestRunRequest = Input({
  repeat: Type.Optional(Type.Integer({ minimum: 1, maximum: 10, description: "Times to judge each case." })),
});

export const RuleTestRun = Type.Object({
  id: Type.String(),
  rule_id: Type.String(),
  rule_revision: Revision,
  status: OneOf(["queued", "running", "finished", "cancelled"]),
  repeat: Type.Integer(),
  total: Type.Integer(),
  done: Type.Integer(),
  passing: Type.Integer(),
  failing: Type.Integer(),
  errors: Type.Integer(),
  pass_rate: Nullable(
    Type.Number({ description: "From 0 to 1; null unless the run finished and had cases." }),
  ),
  stale: Type.Boolean({
    description: "The rule has been edited since, or a case has been added, changed or deleted.",
  }),
  author: Actor,
  created_at: Timestamp,
  started_at: Nullable(Timestamp),
  finished_at: Nullable(Timestamp),
});
export type RuleTestRun = Static<typeof RuleTestRun>;

export const RuleTestRuns = PageOf(RuleTestRun);

const Results = Type.Array(Type.Object({ case_id: Type.String(), ...TestResultSchema.properties }));

export const RuleTestRunReport = Type.Object({
  ...RuleTestRun.properties,
  results: Results,
  diverging: Results,
  unstable: Results,
});
export type RuleTestRunReport = Static<typeof RuleTestRunReport>;
