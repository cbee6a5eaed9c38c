import type { TestResult } from "@rulebench/rule-eval";
import type { ReactNode } from "react";
import { StatusBadge } from "../../ui/index.js";

export function ResultBadge({
  passing,
  actual_verdict,
}: Pick<TestResult, "passing" | "actual_verdict">): ReactNode {
  if (actual_verdict === null) return <StatusBadge tone="warning">Error</StatusBadge>;
  return (
    <StatusBadge tone={passing ? "good" : "bad"}>
      {passing ? "Passing" : `Failing: got ${actual_verdict}`}
    </StatusBadge>
  );
}
