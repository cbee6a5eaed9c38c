import { Group, Input, Select, Stack, TagsInput, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { AddRowButton, RemoveRowButton, useRows } from "../ui/index.js";
import { ATTRIBUTE_TYPES, type AttributeRow, BLANK_ATTRIBUTE, nameFault, valueOfRow } from "./attributes.js";

interface AttributeFieldsProps {
  value: readonly AttributeRow[];
  markFaults: boolean;
  onChange: (attributes: AttributeRow[]) => void;
}

export function AttributeFields({
  value: attributes,
  markFaults,
  onChange,
}: AttributeFieldsProps): ReactNode {
  const { rows, addButton } = useRows(attributes, onChange);
  return (
    <Stack gap={6}>
      <div>
        <Input.Label labelElement="div" fw={550}>
          Attributes
        </Input.Label>
        <Input.Description fz="xs">
          Values that a condition can compare a call with, such as a refund limit.
        </Input.Description>
      </div>
      {rows.map(({ key, index, item, change, remove }) => (
        <Group
          key={key}
          role="group"
          aria-label={`Attribute ${index + 1}`}
          gap={6}
          align="flex-start"
          wrap="nowrap"
        >
          <TextInput
            flex={1}
            aria-label="Attribute name"
            placeholder="refund_limit"
            value={item.name}
            error={markFaults && nameFault(item, attributes)}
            onChange={(event) => change({ ...item, name: event.currentTarget.value })}
          />
          <Select
            w={136}
            aria-label="Type"
            data={ATTRIBUTE_TYPES}
            value={item.type}
            onChange={(type) => type && change({ ...item, type })}
          />
          <ValueField row={item} markFaults={markFaults} onChange={change} />
          <RemoveRowButton label={`Remove attribute ${index + 1}`} onClick={remove} />
        </Group>
      ))}
      <AddRowButton ref={addButton} onClick={() => onChange([...attributes, BLANK_ATTRIBUTE])}>
        Add attribute
      </AddRowButton>
    </Stack>
  );
}

interface ValueFieldProps {
  row: AttributeRow;
  markFaults: boolean;
  onChange: (row: AttributeRow) => void;
}

function ValueField({ row, markFaults, onChange }: ValueFieldProps): ReactNode {
  const field = { flex: 1.2, "aria-label": "Value" };
  if (row.type === "texts") {
    return (
      <TagsInput
        {...field}
        splitChars={[]}
        isDuplicate={(text, others) => others.includes(text)}
        value={row.texts}
        onChange={(texts) => onChange({ ...row, texts })}
      />
    );
  }
  if (row.type === "boolean") {
    return (
      <Select
        {...field}
        data={["true", "false"]}
        value={String(valueOfRow(row))}
        onChange={(text) => onChange({ ...row, text: text ?? "" })}
      />
    );
  }
  const fault = row.type === "number" ? "Enter a number, such as 1500." : "Enter a list, such as [1, 2].";
  return (
    <TextInput
      {...field}
      value={row.text}
      error={markFaults && valueOfRow(row) === undefined && fault}
      onChange={(event) => onChange({ ...row, text: event.currentTarget.value })}
    />
  );
}
