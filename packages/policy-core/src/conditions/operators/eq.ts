import type { OperatorDefinition, Scalar } from "./operator.js";
import { isAmong } from "./value-tests.js";

export const eq: OperatorDefinition<Scalar> = {
  operand: { types: ["string", "number", "boolean"] },
  canIgnoreCase: true,
  test: { kind: "value", compile: (operand, options) => isAmong([operand], options) },
  sentence: { plain: "is", negated: "is not" },
  analysis: { kind: "equality" },
  form: { label: "is", group: "Any value" },
};
