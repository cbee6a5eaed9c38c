import type { CommandEntry } from "../command.js";

export const analysisCommands: readonly CommandEntry[] = [
  {
    name: "lint",
    summary: "Find rules that can never decide, and other mistakes",
    load: () => import("./lint.js"),
  },
  {
    name: "diff",
    summary: "Prove two policies the same, or show calls on which they differ",
    load: () => import("./diff.js"),
  },
  {
    name: "replay",
    summary: "Count the recorded calls that a draft would decide differently",
    load: () => import("./replay.js"),
  },
  {
    name: "test",
    summary: "Check a policy against calls with expected decisions",
    load: () => import("./test.js"),
  },
  { name: "pull", summary: "Write the workspace's tool rules to a file", load: () => import("./pull.js") },
  {
    name: "push",
    summary: "Save a policy file as the workspace's tool rules",
    load: () => import("./push.js"),
  },
];
