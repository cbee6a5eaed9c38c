import { TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import type { FieldLabels } from "../ui/index.js";
import { ConnectionFields } from "./connection/connection-fields.js";
import { asSchema, asText, propertiesOf, type Schema } from "./json-schema.js";
import { type Connection, useCatalogOptions } from "./queries.js";

export interface PackDraft {
  readonly name: string;
  readonly description: string;
  readonly connection: Connection;
}

const LABELS = {
  name: "Pack name",
  connection: "",
  config: "",
  url: "URL",
  base_url: "Base URL",
  secret_header: "Header for the secret",
};

/** What the form calls its fields. A plugin's settings go by the titles in its schema. */
export function usePackLabels(connection: Connection): FieldLabels {
  const titlesIn = (schema: Schema): [string, string][] =>
    propertiesOf(schema).flatMap(({ name, schema: field }) => [
      [name, asText(field.title) || name],
      ...titlesIn(asSchema(field.items)),
    ]);
  const plugin = useCatalogOptions().data?.plugins.find(
    ({ id }) => "plugin" in connection && id === connection.plugin,
  );
  return { ...LABELS, ...Object.fromEntries(titlesIn(plugin?.config_schema ?? {})) };
}

export interface PackFieldsProps {
  value: PackDraft;
  onChange: (value: PackDraft) => void;
  isSaved?: boolean;
}

export function PackFields({ value, onChange, isSaved }: PackFieldsProps): ReactNode {
  return (
    <>
      <TextInput
        label="Pack name"
        description="Tool rules name the pack by this, in the same letter case."
        required
        data-autofocus
        value={value.name}
        onChange={(event) => onChange({ ...value, name: event.currentTarget.value })}
      />
      <TextInput
        label="Description"
        value={value.description}
        onChange={(event) => onChange({ ...value, description: event.currentTarget.value })}
      />
      <ConnectionFields
        value={value.connection}
        isSaved={isSaved}
        onChange={(connection) => onChange({ ...value, connection })}
      />
    </>
  );
}
