import type { OperatorDefinition } from "./operator.js";
import { numberTest } from "./value-tests.js";

export const gte: OperatorDefinition<number> = {
  operand: { types: ["number"] },
  test: numberTest((number, bound) => number >= bound),
  sentence: { plain: "is at least", negated: "is not at least" },
  analysis: { kind: "ordering", side: "over" },
  form: { label: "is at least", group: "Numbers" },
};
