import { type Static, Type } from "@sinclair/typebox";
import type { Plugin } from "../plugin.js";

const Params = Type.Object({
  text: Type.String({ description: "What to be reminded of.", minLength: 1 }),
  due_at: Type.String({
    description: "When, in ISO 8601 with an offset, such as 2030-05-17T09:00:00+02:00.",
  }),
});

/** Without an offset, the time would be read in whatever zone the server is set to. */
const TIME_WITH_OFFSET = /^\d{4}-\d\d-\d\dT.+(Z|[+-]\d\d:\d\d)$/i;

export const reminder: Plugin<unknown, Static<typeof Params>> = {
  id: "reminder",
  name: "Reminder",
  description:
    "Notes something to do later. Reminders are listed, with their due time, under Plugin Records.",
  config_schema: Type.Object({}, { additionalProperties: false }),
  tools: () => [
    {
      name: "set_reminder",
      description: "Sets a reminder for the team to follow up at a given time.",
      input_schema: Params,
      effect: "writes",
    },
  ],
  async run({ params }, { saveRecord }) {
    const due_at = TIME_WITH_OFFSET.test(params.due_at) && new Date(params.due_at).toJSON();
    if (!due_at) throw new Error("due_at must be a time with an offset, such as 2030-05-17T09:00:00+02:00.");
    return {
      reminder_id: await saveRecord({ kind: "reminder", title: params.text, data: {}, due_at }),
      due_at,
    };
  },
};
