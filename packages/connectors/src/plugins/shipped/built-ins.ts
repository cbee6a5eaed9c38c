import { type Static, Type } from "@sinclair/typebox";
import type { Plugin } from "../plugin.js";

const Params = Type.Object({
  time_zone: Type.Optional(
    Type.String({ description: "An IANA name such as Europe/Paris. UTC if left out." }),
  ),
});

/** Tools that touch nothing, and so run in every simulation. */
export const builtIns: Plugin<unknown, Static<typeof Params>> = {
  id: "built_in",
  name: "Built-in",
  description: "Tools that come with Rulebench and change nothing.",
  config_schema: Type.Object({}),
  tools: () => [
    {
      name: "current_time",
      description: "Gives the current date and time.",
      input_schema: Params,
      effect: "reads",
    },
  ],
  run({ params: { time_zone = "UTC" } }) {
    const now = new Date();
    const local = now.toLocaleString("en-GB", { timeZone: time_zone, dateStyle: "full", timeStyle: "long" });
    return { utc: now.toISOString(), local, time_zone };
  },
};
