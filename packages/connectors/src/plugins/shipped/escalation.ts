import { type Static, Type } from "@sinclair/typebox";
import type { Plugin } from "../plugin.js";

const Config = Type.Object(
  { team: Type.String({ title: "Team", description: "Who takes over, such as Billing.", minLength: 1 }) },
  { additionalProperties: false },
);

const Params = Type.Object({
  summary: Type.String({ description: "What the person needs, in one line.", minLength: 1 }),
  details: Type.Optional(Type.String({ description: "What has been tried, and how to reach the person." })),
  priority: Type.Optional(Type.String({ enum: ["low", "normal", "high"] })),
});

export const escalation: Plugin<Static<typeof Config>, Static<typeof Params>> = {
  id: "escalation",
  name: "Escalation",
  description: "Hands a conversation to a team. Escalations are listed under Plugin Records.",
  config_schema: Config,
  tools: ({ team }) => [
    {
      name: "escalate",
      description: `Hands the conversation to a person in ${team}.`,
      input_schema: Params,
      effect: "writes",
    },
  ],
  async run({ params: { summary, details, priority = "normal" }, config: { team } }, { saveRecord }) {
    const id = await saveRecord({ kind: "escalation", title: summary, data: { team, priority, details } });
    return { escalation_id: id, team };
  },
};
