import type { OperatorDefinition } from "./operator.js";
import { numberTest } from "./value-tests.js";

export const lt: OperatorDefinition<number> = {
  operand: { types: ["number"] },
  test: numberTest((number, bound) => number < bound),
  sentence: { plain: "is under", negated: "is not under" },
  analysis: { kind: "ordering", side: "under" },
  form: { label: "is under", group: "Numbers" },
};
