import type { OperatorDefinition } from "./operator.js";
import { numberTest } from "./value-tests.js";

export const gt: OperatorDefinition<number> = {
  operand: { types: ["number"] },
  test: numberTest((number, bound) => number > bound),
  sentence: { plain: "is over", negated: "is not over" },
  analysis: { kind: "ordering", side: "over" },
  form: { label: "is over", group: "Numbers" },
};
