import { RuleSchema } from "@rulebench/rule-eval";
import { type Static, Type } from "@sinclair/typebox";
import { Actor, Input, Nullable, Revision, Timestamp } from "../../requests/index.js";
import { PAGE_NUMBERS, PageOf } from "../paging.js";

const { modality, severity, status } = RuleSchema.properties;

export const RuleContent = Type.Object(Type.Required(RuleSchema).properties);
export type RuleContent = Static<typeof RuleContent>;

export const JudgedRule = Type.Object({
  id: Type.String(),
  ...RuleContent.properties,
  revision: Revision,
  author: Actor,
  created_at: Timestamp,
  updated_at: Timestamp,
});
export type JudgedRule = Static<typeof JudgedRule>;

export const JudgedRuleEdit = Input({
  ...Type.Partial(RuleSchema).properties,
  revision: Type.Optional({
    ...Revision,
    description: "The revision that was edited. A stale one gets 409.",
  }),
  revision_note: Type.Optional(Type.String({ maxLength: 1000 })),
});
export type JudgedRuleEdit = Static<typeof JudgedRuleEdit>;

export const JudgedRulesQuery = Type.Object({ ...PAGE_NUMBERS, modality, severity, status });
export type JudgedRulesQuery = Static<typeof JudgedRulesQuery>;

export const JudgedRules = PageOf(JudgedRule);

export const JudgedRuleRevision = Type.Object({
  revision: Revision,
  ...RuleContent.properties,
  changed: Type.Array(Type.String(), { description: "The fields that differ from the revision before." }),
  note: Nullable(Type.String()),
  author: Actor,
  created_at: Timestamp,
});
export type JudgedRuleRevision = Static<typeof JudgedRuleRevision>;

export const JudgedRuleRevisions = PageOf(JudgedRuleRevision);

export const RuleSearch = Input({
  query: Type.String({ maxLength: 500 }),
  ...JudgedRulesQuery.properties,
  scope: Type.Optional(Type.String({ maxLength: 500 })),
  tag: Type.Optional(Type.String({ maxLength: 200 })),
});
export type RuleSearch = Static<typeof RuleSearch>;

export const RuleSearchResults = Type.Object({
  ...PageOf(Type.Object({ rule: JudgedRule, score: Type.Number() })).properties,
  query: Type.String(),
});
export type RuleSearchResults = Static<typeof RuleSearchResults>;
