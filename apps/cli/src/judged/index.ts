import type { CommandEntry } from "../command.js";

export const judgedCommands: readonly CommandEntry[] = [
  {
    name: "judge",
    summary: "Have a model judge a diff or facts against a file of rules",
    load: () => import("./judge.js"),
  },
  {
    name: "rules",
    summary: "Run judged rules' test cases, or score a model on labelled ones",
    load: () => import("./rules.js"),
  },
];
