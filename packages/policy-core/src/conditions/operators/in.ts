import type { OperatorDefinition, Scalar } from "./operator.js";
import { isAmong } from "./value-tests.js";

export const isIn: OperatorDefinition<Scalar[]> = {
  operand: { types: ["string", "number", "boolean"], listOf: "strings, numbers or booleans" },
  canIgnoreCase: true,
  test: { kind: "value", compile: isAmong },
  sentence: { plain: "is one of", negated: "is not one of" },
  analysis: { kind: "equality" },
  form: { label: "is one of", group: "Any value" },
};
