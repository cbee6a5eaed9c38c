import { compileGlob } from "../../format/glob.js";
import type { OperatorDefinition } from "./operator.js";
import { textTest } from "./value-tests.js";

export const glob: OperatorDefinition<string> = {
  operand: { types: ["string"] },
  canIgnoreCase: true,
  test: textTest(compileGlob),
  sentence: { plain: "is like", negated: "is not like" },
  analysis: { kind: "glob", piecesOf: (pattern) => pattern.split("*") },
  form: {
    label: "fits the wildcard",
    group: "Text",
    placeholder: "*@example.com",
    hint: "The whole text must fit. * stands for any characters.",
  },
};
