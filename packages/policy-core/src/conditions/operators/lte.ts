import type { OperatorDefinition } from "./operator.js";
import { numberTest } from "./value-tests.js";

export const lte: OperatorDefinition<number> = {
  operand: { types: ["number"] },
  test: numberTest((number, bound) => number <= bound),
  sentence: { plain: "is at most", negated: "is not at most" },
  analysis: { kind: "ordering", side: "under" },
  form: { label: "is at most", group: "Numbers" },
};
