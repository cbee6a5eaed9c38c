import { instructionsOf, patternFault, patternSamples, searchFor } from "../patterns.js";
import type { OperatorDefinition } from "./operator.js";
import { onText, textCost } from "./value-tests.js";

export const matches: OperatorDefinition<string> = {
  operand: { types: ["string"], faultOf: patternFault, instructionsOf },
  canIgnoreCase: true,
  test: { kind: "value", compile: (pattern, { ignoreCase }) => onText(searchFor(pattern, ignoreCase)) },
  cost: (pattern) => textCost({ each: 10, perCharacter: Math.max(1, instructionsOf(pattern) / 50) }),
  sentence: { plain: "matches", negated: "does not match" },
  analysis: {
    kind: "parsed_text",
    sample: "example",
    likelyMatches: (pattern) => patternSamples(pattern).flatMap((sample) => [[sample], ["", sample, ""]]),
  },
  form: {
    label: "matches the pattern",
    group: "Text",
    placeholder: "^INV-\\d+$",
    hint: "An RE2 regular expression, searched for anywhere in the text.",
  },
};
