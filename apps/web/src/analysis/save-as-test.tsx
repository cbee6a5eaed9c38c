import type { Decision, ToolCall } from "@rulebench/policy-core";
import type { ReactNode } from "react";

/** A small button (size "xs", variant "default") that keeps a call and its decision as a policy test. */
export function SaveAsTest(_props: { call: ToolCall; decision: Decision }): ReactNode {
  return null;
}
