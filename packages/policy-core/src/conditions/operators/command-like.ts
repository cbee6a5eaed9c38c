import { commandsCost, commandsTest } from "../../shell/count-commands.js";
import { wholeCommandFault, wholeCommandTest } from "../../shell/match-whole.js";
import { prefixMeant, prefixSlip } from "../../shell/prefixes.js";
import type { OperatorDefinition } from "./operator.js";

export const commandLike: OperatorDefinition<string[]> = {
  operand: {
    types: ["string"],
    listOf: "commands",
    faultOf: wholeCommandFault,
    meantBy: prefixMeant,
    slipOf: (pattern) => prefixSlip(pattern.replace(/"[^"]*"|'[^']*'/g, "x")),
  },
  canIgnoreCase: true,
  test: commandsTest(wholeCommandTest),
  cost: commandsCost,
  sentence: { plain: "is like one of", negated: "is like none of" },
  analysis: {
    kind: "parsed_text",
    sample: "example",
    likelyMatches: (pattern) => [
      [pattern.replaceAll("*", "x")],
      [pattern.replace(/[ :]\*$/, "").replaceAll("*", "x")],
    ],
    otherValues: [["example"], ["$COMMAND"]],
  },
  form: {
    label: "runs a command like",
    group: "Paths, URLs and commands",
    placeholder: "git * main",
    hint: "The whole command must fit. * stands for any characters. Each command in the shell line is checked.",
  },
};
