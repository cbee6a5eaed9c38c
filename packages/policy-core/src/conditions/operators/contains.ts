import type { OperatorDefinition } from "./operator.js";
import { textTest } from "./value-tests.js";

export const contains: OperatorDefinition<string> = {
  operand: { types: ["string"] },
  canIgnoreCase: true,
  test: textTest((part) => (text) => text.includes(part)),
  sentence: { plain: "contains", negated: "does not contain" },
  analysis: { kind: "glob", piecesOf: (part) => ["", part, ""] },
  form: { label: "contains", group: "Text" },
};
