import { asMentioned, occursWhole } from "../../memory/mentions.js";
import { NO_RECALL } from "../../memory/recalled.js";
import { caseFolder } from "../letter-case.js";
import { type Unknown, unreadable, wrongType } from "../result.js";
import type { OperatorDefinition } from "./operator.js";

export const mentionedIn: OperatorDefinition<string[]> = {
  operand: { types: ["string"], listOf: "names of memories" },
  reads: ["string", "number"],
  canIgnoreCase: true,
  test: {
    kind: "value",
    compile(names, { ignoreCase }) {
      const fold = caseFolder(ignoreCase);
      return (value, { memory = NO_RECALL }) => {
        if (typeof value !== "string" && !Number.isFinite(value))
          return wrongType(value, "a string or a number");
        const wanted = fold(asMentioned(String(value)));
        if (wanted.trim() === "") return unreadable("is empty");
        let unknown: Unknown | undefined;
        for (const name of names) {
          const recalled = memory.whole(name);
          if (recalled.unknown)
            unknown ??= {
              ...recalled.unknown,
              detail: `is looked for in ${name}, which ${recalled.unknown.detail}`,
            };
          else if ((recalled.value as string[]).some((text) => occursWhole(wanted, fold(text)))) return true;
        }
        return unknown ?? false;
      };
    },
  },
  cost:
    (names) =>
    (_value, { memory = NO_RECALL }) =>
      names
        .flatMap((name) => {
          const recalled = memory.whole(name);
          return recalled.unknown ? [] : (recalled.value as string[]);
        })
        .reduce((steps, text) => steps + 10 + text.length / 16, 0),
  sentence: { plain: "is mentioned in", negated: "is not mentioned in" },
  analysis: { kind: "opaque" },
  form: {
    label: "is mentioned in",
    group: "Text",
    placeholder: "user_messages",
    hint: "The value occurs whole in the user's messages, or in what a memory has collected.",
  },
};
