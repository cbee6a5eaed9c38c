import type { CommandEntry } from "../command.js";

export const simulationCommands: readonly CommandEntry[] = [
  {
    name: "simulate",
    summary: "Run an agent's scenarios on the service",
    load: () => import("./simulate.js"),
  },
];
