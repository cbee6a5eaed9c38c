import type { OperatorDefinition } from "./operator.js";

export const exists: OperatorDefinition<undefined> = {
  test: { kind: "presence" },
  sentence: { plain: "exists", negated: "does not exist" },
  analysis: { kind: "presence" },
  form: { label: "is present", group: "Any value" },
};
