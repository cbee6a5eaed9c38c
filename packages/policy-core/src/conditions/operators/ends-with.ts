import type { OperatorDefinition } from "./operator.js";
import { textTest } from "./value-tests.js";

export const endsWith: OperatorDefinition<string> = {
  operand: { types: ["string"] },
  canIgnoreCase: true,
  test: textTest((end) => (text) => text.endsWith(end)),
  sentence: { plain: "ends with", negated: "does not end with" },
  analysis: { kind: "glob", piecesOf: (end) => ["", end] },
  form: { label: "ends with", group: "Text" },
};
