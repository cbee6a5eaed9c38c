import { folderFault, withinFolders } from "../folders.js";
import { caseFolder } from "../letter-case.js";
import { folderSlip, foldersMeant } from "../typed-folders.js";
import type { OperatorDefinition } from "./operator.js";
import { onText, textCost } from "./value-tests.js";

export const pathWithin: OperatorDefinition<string[]> = {
  operand: {
    types: ["string"],
    listOf: "absolute folders",
    faultOf: folderFault,
    meantBy: foldersMeant,
    slipOf: folderSlip,
  },
  canIgnoreCase: true,
  test: {
    kind: "value",
    compile(folders, { ignoreCase }) {
      const isWithin = withinFolders(folders, caseFolder(ignoreCase));
      return onText(isWithin);
    },
  },
  cost: (folders) => textCost({ each: 50 + 10 * folders.length, perCharacter: 1 }),
  sentence: { plain: "is within", negated: "is not within" },
  analysis: {
    kind: "parsed_text",
    sample: "/example",
    likelyMatches: (folder) => [[`${folder.replace(/\/$/, "")}/`, ""]],
    otherValues: [
      ["/elsewhere/", ""],
      ["~/", ""],
    ],
    covers({ wide, narrow, ignoreCase }) {
      const isWithin = withinFolders(wide, caseFolder(ignoreCase));
      return narrow.every((folder) => isWithin(folder, {}) === true);
    },
    dependsOnCall: (path) => !path.startsWith("/"),
  },
  form: {
    label: "is a path within",
    group: "Paths, URLs and commands",
    placeholder: "/srv/project",
    hint: "Absolute folders. The call's . and .. are resolved, and a hook or gateway follows links.",
  },
};
