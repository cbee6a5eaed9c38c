import { type Static, Type } from "@sinclair/typebox";
import type { Plugin } from "../plugin.js";

const Field = Type.Object(
  {
    name: Type.String({ title: "Name", description: "Letters, digits and _.", pattern: "^[A-Za-z]\\w*$" }),
    description: Type.Optional(Type.String({ title: "What to ask for" })),
    type: Type.Optional(Type.String({ title: "Type", enum: ["string", "number", "boolean"] })),
    required: Type.Optional(Type.Boolean({ title: "Required" })),
  },
  { additionalProperties: false },
);

const Config = Type.Object(
  {
    title: Type.String({ title: "Title", description: "Such as Callback request.", minLength: 1 }),
    fields: Type.Array(Field, { title: "Fields", minItems: 1, maxItems: 100 }),
  },
  { additionalProperties: false },
);

function inputSchemaOf(fields: readonly Static<typeof Field>[]): Record<string, unknown> {
  const repeated = fields.find((field) => fields.find(({ name }) => name === field.name) !== field);
  if (repeated) throw new Error(`The form has two fields called ${repeated.name}.`);
  return {
    type: "object",
    properties: Object.fromEntries(
      fields.map(({ name, type = "string", description }) => [name, { type, description }]),
    ),
    required: fields.filter((field) => field.required).map((field) => field.name),
    additionalProperties: false,
  };
}

export const form: Plugin<Static<typeof Config>, Record<string, unknown>> = {
  id: "form",
  name: "Form",
  description: "Collects answers in conversation. Filled forms are listed under Plugin Records.",
  config_schema: Config,
  tools: ({ title, fields }) => [
    {
      name: "submit_form",
      description: `Submits the form "${title}". Ask the person for each required field first.`,
      input_schema: inputSchemaOf(fields),
      effect: "writes",
    },
  ],
  async run({ params, config }, { saveRecord }) {
    return { submission_id: await saveRecord({ kind: "form", title: config.title, data: params }) };
  },
};
