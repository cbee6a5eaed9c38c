import { TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { ConnectionFields } from "./connection/connection-fields.js";
import type { Connection } from "./queries.js";

export interface PackDraft {
  readonly name: string;
  readonly description: string;
  readonly connection: Connection;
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
