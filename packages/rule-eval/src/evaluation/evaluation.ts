import { type Static, Type } from "@sinclair/typebox";
import { JudgementSchema, NotJudgedSchema } from "../judging/judgement.js";
import { keywordSchema, ModalitySchema, SeveritySchema, VerdictSchema } from "../rules/keywords.js";

export const SelectionSchema = Type.Object({
  scope: Type.Optional(Type.String({ maxLength: 500 })),
  mode: Type.Optional(keywordSchema(["preflight", "posthoc"])),
  severity_min: Type.Optional(SeveritySchema),
  max_rules: Type.Optional(Type.Integer({ minimum: 1 })),
});

const NamedRule = Type.Object({ rule_id: Type.String(), rule_statement: Type.String() });

const RuleVerdictSchema = Type.Object({
  ...NamedRule.properties,
  modality: ModalitySchema,
  severity: SeveritySchema,
  ...Type.Omit(JudgementSchema, ["not_judged"]).properties,
});

export const EvaluationSchema = Type.Object({
  overall_verdict: VerdictSchema,
  reason: Type.Union([Type.String(), Type.Null()], {
    description: "Set when the verdict does not simply follow from the rules' verdicts.",
  }),
  rule_verdicts: Type.Array(RuleVerdictSchema),
  violations: Type.Array(RuleVerdictSchema),
  warnings: Type.Array(RuleVerdictSchema),
  rules_evaluated: Type.Integer(),
  rules_passed: Type.Integer(),
  rules_violated: Type.Integer(),
  rules_uncertain: Type.Integer(),
  rules_left_out: Type.Array(NamedRule, {
    description: "Rules that apply, but that max_rules left unjudged.",
  }),
  not_judged: NotJudgedSchema,
  fix_summary: Type.Union([Type.String(), Type.Null()]),
  model_ids_used: Type.Array(Type.String()),
});

export type Selection = Static<typeof SelectionSchema>;
export type RuleVerdict = Static<typeof RuleVerdictSchema>;
export type Evaluation = Static<typeof EvaluationSchema>;
