import { Checkbox, Group, NativeSelect, Stack, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { AddRowButton, RemoveRowButton, useRows } from "../../ui/index.js";
import { asSchema, asText, describeType, type Schema } from "../json-schema.js";
import type { Parameter, Place } from "./tool-draft.js";

const TYPES: readonly Schema[] = [
  ...["string", "number", "integer", "boolean", "object"].map((type) => ({ type })),
  ...["string", "number", "object"].map((type) => ({ type: "array", items: { type } })),
];

const PLACES: readonly { value: Place; label: string }[] = [
  { value: "auto", label: "Automatic" },
  { value: "query", label: "Query" },
  { value: "header", label: "Header" },
  { value: "body", label: "Whole body" },
];

interface RowProps {
  value: Parameter;
  number: number;
  hasPlace: boolean;
  onChange: (value: Parameter) => void;
  onRemove: () => void;
}

function Row({ value, number, hasPlace, onChange, onRemove }: RowProps): ReactNode {
  const { schema } = value;
  function setType(label: string): void {
    const type = asSchema(TYPES.find((each) => describeType(each) === label));
    onChange({ ...value, schema: { ...type, description: schema.description } });
  }
  return (
    <Group role="group" aria-label={`Parameter ${number}`} gap={6}>
      <TextInput
        w={140}
        aria-label="Name"
        placeholder="Name"
        required
        value={value.name}
        onChange={(event) => onChange({ ...value, name: event.currentTarget.value })}
      />
      <NativeSelect
        w={125}
        aria-label="Type"
        data={[...new Set([...TYPES, schema].map(describeType))]}
        value={describeType(schema)}
        onChange={(event) => setType(event.currentTarget.value)}
      />
      <TextInput
        flex="1 1 120px"
        aria-label="Description"
        placeholder="Description"
        value={asText(schema.description)}
        onChange={(event) =>
          onChange({ ...value, schema: { ...schema, description: event.currentTarget.value || undefined } })
        }
      />
      {hasPlace && (
        <NativeSelect
          w={115}
          aria-label="Sent in"
          data={PLACES}
          value={value.place}
          onChange={(event) => onChange({ ...value, place: event.currentTarget.value as Place })}
        />
      )}
      <Checkbox
        label="Required"
        checked={value.required}
        onChange={(event) => onChange({ ...value, required: event.currentTarget.checked })}
      />
      <RemoveRowButton label="Remove parameter" onClick={onRemove} />
    </Group>
  );
}

export interface ParameterRowsProps {
  value: readonly Parameter[];
  /** A Custom API's parameters also say where in the request they go. */
  hasPlaces: boolean;
  onChange: (value: readonly Parameter[]) => void;
}

const BLANK: Parameter = { name: "", schema: { type: "string" }, required: true, place: "auto" };

export function ParameterRows({ value, hasPlaces, onChange }: ParameterRowsProps): ReactNode {
  const { rows, addButton } = useRows(value, onChange);
  return (
    <Stack gap={6}>
      {rows.map(({ key, index, item, change, remove }) => (
        <Row
          key={key}
          value={item}
          number={index + 1}
          hasPlace={hasPlaces}
          onChange={change}
          onRemove={remove}
        />
      ))}
      <AddRowButton ref={addButton} onClick={() => onChange([...value, BLANK])}>
        Add parameter
      </AddRowButton>
    </Stack>
  );
}
