import { filePatternFault, filePatternSlip, filePatternsMeant } from "../../files/file-pattern.js";
import { compileFilePatterns, STEPS_PER_PATTERN } from "../../files/match-file.js";
import { hasMark, withHome } from "../../files/touch.js";
import { isUnknown, unreadable } from "../result.js";
import type { OperatorDefinition } from "./operator.js";
import { onText, textCost } from "./value-tests.js";

const LINKED = unreadable("is a symbolic link, and only one of its name and its target fits");
const NOT_A_PATH = unreadable("holds a code point that is no character");

export const pathLike: OperatorDefinition<string[]> = {
  operand: {
    types: ["string"],
    listOf: "file patterns",
    faultOf: filePatternFault,
    meantBy: filePatternsMeant,
    slipOf: filePatternSlip,
  },
  canIgnoreCase: true,
  test: {
    kind: "value",
    compile(patterns, { ignoreCase }) {
      const testFor = compileFilePatterns(patterns, ignoreCase);
      return onText((path, context) => {
        if (hasMark(path)) return NOT_A_PATH;
        const results = testFor(context)({ access: "name", path: withHome(path) });
        return results.find(isUnknown) ?? (new Set(results).size > 1 ? LINKED : results.includes(true));
      });
    },
  },
  cost: (patterns) => textCost({ each: STEPS_PER_PATTERN * patterns.length, perCharacter: patterns.length }),
  sentence: { plain: "fits", negated: "fits none of" },
  analysis: { kind: "opaque" },
  form: {
    label: "is a path like",
    group: "Paths, URLs and commands",
    placeholder: "/src/**/*.ts",
    hint: "As in .gitignore. / starts at the project, ~/ at the home folder and // at the root. ! makes an exception.",
  },
};
