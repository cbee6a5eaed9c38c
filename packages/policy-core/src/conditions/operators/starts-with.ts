import type { OperatorDefinition } from "./operator.js";
import { textTest } from "./value-tests.js";

export const startsWith: OperatorDefinition<string> = {
  operand: { types: ["string"] },
  canIgnoreCase: true,
  test: textTest((start) => (text) => text.startsWith(start)),
  sentence: { plain: "starts with", negated: "does not start with" },
  analysis: { kind: "glob", piecesOf: (start) => [start, ""] },
  form: { label: "starts with", group: "Text" },
};
