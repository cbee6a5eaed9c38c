import { loadPolicy, type PolicyDocument, type Problem } from "@rulebench/policy-core";
import { markStoredPolicy } from "@rulebench/policy-core/analysis";
import type { JsonText } from "../database/columns.js";
import { invalidFields, type ServiceError } from "../requests/index.js";
import { changesBetween, type PolicyChanges } from "./changes.js";

/** Refuses a request's `policy` with every problem that it has. */
export const invalidPolicy = (problems: readonly Problem[]): ServiceError =>
  invalidFields(
    problems.map(({ path, message }) => ({
      path: /^(\[|$)/.test(path) ? `policy${path}` : `policy.${path}`,
      message,
    })),
  );

/** A checked policy, as it is stored. Text is far cheaper than objects to hand to a thread. */
export type PolicyText = JsonText<PolicyDocument>;

export const openStoredPolicy = (text: PolicyText): PolicyDocument => markStoredPolicy(JSON.parse(text));

export interface ReadDraft {
  readonly text: PolicyText;
  /** From the saved policy to it. */
  readonly changes: PolicyChanges;
  /** Of whichever of the two has more. */
  readonly mostRules: number;
}

export function readPolicyText(texts: { draft: string; saved: PolicyText }): ReadDraft {
  const loaded = loadPolicy(JSON.parse(texts.draft));
  if (!loaded.ok) throw invalidPolicy(loaded.problems);
  const draft = loaded.value;
  const saved = openStoredPolicy(texts.saved);
  return {
    text: JSON.stringify(draft) as PolicyText,
    changes: changesBetween(saved, draft),
    mostRules: Math.max(draft.rules.length, saved.rules.length),
  };
}
