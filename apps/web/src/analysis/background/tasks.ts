import type { PolicyDocument } from "@rulebench/policy-core";
import type { DiffOptions, Finding, LintOptions, PolicyDiff } from "@rulebench/policy-core/analysis";

export type Task =
  | { kind: "lint"; policy: PolicyDocument; options: LintOptions }
  | { kind: "diff"; before: PolicyDocument; after: PolicyDocument; options: DiffOptions };

export interface Results {
  lint: Finding[];
  diff: PolicyDiff;
}
