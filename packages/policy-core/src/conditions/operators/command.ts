import { commandsCost, commandsTest } from "../../shell/count-commands.js";
import { prefixTest } from "../../shell/match-prefix.js";
import { prefixFault, prefixMeant, prefixSlip } from "../../shell/prefixes.js";
import type { OperatorDefinition } from "./operator.js";

export const command: OperatorDefinition<string[]> = {
  operand: {
    types: ["string"],
    listOf: "commands",
    faultOf: prefixFault,
    meantBy: prefixMeant,
    slipOf: prefixSlip,
  },
  canIgnoreCase: true,
  test: commandsTest(prefixTest),
  cost: commandsCost,
  sentence: { plain: "starts with one of", negated: "starts with none of" },
  analysis: {
    kind: "parsed_text",
    sample: "example",
    likelyMatches: (prefix) => [[prefix], [`${prefix} `, ""]],
    otherValues: [["example"], ["$COMMAND"]],
  },
  form: {
    label: "runs the command",
    group: "Paths, URLs and commands",
    placeholder: "git status",
    hint: "The first words of a command. Each command in the shell line is checked.",
  },
};
