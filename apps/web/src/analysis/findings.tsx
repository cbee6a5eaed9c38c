import type { PolicyDocument } from "@rulebench/policy-core";
import type { ReactNode } from "react";

export interface Finding {
  readonly kind: string;
  readonly message: string;
}

const NONE = new Map<string, readonly Finding[]>();

/** Lint findings by rule id. `draft` is always a valid policy, and includes the rule being typed. */
export function useFindings(_draft: PolicyDocument): ReadonlyMap<string, readonly Finding[]> {
  return NONE;
}

/** A rule's findings: a small mark on its row in the list when `compact`, else in full, in its form. */
export function RuleFindings(_props: { findings: readonly Finding[]; compact?: boolean }): ReactNode {
  return null;
}
