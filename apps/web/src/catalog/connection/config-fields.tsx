import { Checkbox, Fieldset, Group, NumberInput, Select, Stack, Textarea, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { AddRowButton, JsonEditor, parseJson, RemoveRowButton, useRows } from "../../ui/index.js";
import { asList, asSchema, asText, type Property, propertiesOf, type Schema } from "../json-schema.js";
import { SecretSelect } from "./secret-select.js";

interface FieldProps extends Property {
  value: unknown;
  onChange: (value: unknown) => void;
}

const labelOf = ({ name, schema }: Property): string => asText(schema.title) || name;

/** Where a form starts: with as many entries as a list needs, and with each switch that must be set off. */
export function blankConfig(schema: Schema): Schema {
  const fields = propertiesOf(schema).flatMap(({ name, schema: field, required }): [string, unknown][] => {
    if (!required) return [];
    if (field.type === "boolean") return [[name, false]];
    const item = asSchema(field.items);
    return item.properties ? [[name, field.minItems ? [blankConfig(item)] : []]] : [];
  });
  return Object.fromEntries(fields);
}

function ListField({ value, onChange, ...property }: FieldProps): ReactNode {
  const [label, schema, entries] = [labelOf(property), asSchema(property.schema.items), asList(value)];
  const { rows, addButton } = useRows(entries, onChange);
  return (
    <Stack gap="xs">
      {rows.map(({ key, index, item, change, remove }) => (
        <Fieldset key={key} legend={`${label} · ${index + 1}`} p="sm">
          <Group align="flex-start" gap="xs" wrap="nowrap">
            <Stack gap="xs" flex={1}>
              <ConfigFields schema={schema} value={asSchema(item)} onChange={change} />
            </Stack>
            <RemoveRowButton label="Remove this entry" onClick={remove} />
          </Group>
        </Fieldset>
      ))}
      <AddRowButton ref={addButton} onClick={() => onChange([...entries, blankConfig(schema)])}>
        Add to {label}
      </AddRowButton>
    </Stack>
  );
}

/** For any shape that has no control of its own. Text that is not JSON is passed on as text, to be refused. */
function JsonField({ value, onChange, ...property }: FieldProps): ReactNode {
  const [text, setText] = useState(JSON.stringify(value, null, 2) ?? "");
  function change(typed: string): void {
    const parsed = parseJson(typed);
    setText(typed);
    onChange(parsed.ok ? parsed.value : typed.trim() || undefined);
  }
  return <JsonEditor label={labelOf(property)} minRows={2} value={text} onChange={change} />;
}

function Field(props: FieldProps): ReactNode {
  const { schema, required, value, onChange } = props;
  const about = { label: labelOf(props), description: asText(schema.description) || undefined };
  const input = { ...about, required, placeholder: JSON.stringify(schema.default) };
  switch (schema.type) {
    case "boolean":
      return (
        <Checkbox
          {...about}
          checked={(value ?? schema.default) === true}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      );
    case "integer":
    case "number":
      return (
        <NumberInput
          {...input}
          allowDecimal={schema.type === "number"}
          value={typeof value === "number" ? value : asText(value)}
          onChange={(typed) => onChange(typed === "" ? undefined : typed)}
        />
      );
    case "string": {
      if (asText(schema.pattern).startsWith("^RULEBENCH_SECRET_")) {
        return (
          <SecretSelect
            {...about}
            required={required}
            value={asText(value) || undefined}
            onChange={onChange}
          />
        );
      }
      if (schema.enum) {
        const choices = [...new Set(asList(schema.enum).map(asText))];
        return (
          <Select
            {...input}
            data={choices}
            value={asText(value) || null}
            onChange={(choice) => onChange(choice ?? undefined)}
          />
        );
      }
      const text = {
        ...input,
        value: asText(value),
        onChange: (event: { currentTarget: { value: string } }) =>
          onChange(event.currentTarget.value || undefined),
      };
      return schema.format === "textarea" ? (
        <Textarea {...text} autosize minRows={4} maxRows={14} />
      ) : (
        <TextInput {...text} />
      );
    }
    default:
      return asSchema(schema.items).properties ? <ListField {...props} /> : <JsonField {...props} />;
  }
}

export interface ConfigFieldsProps {
  schema: Schema;
  value: Schema;
  onChange: (value: Schema) => void;
}

/** A form for a plugin's configuration, made from its JSON Schema. */
export function ConfigFields({ schema, value, onChange }: ConfigFieldsProps): ReactNode {
  return propertiesOf(schema).map((property) => (
    <Field
      key={property.name}
      {...property}
      value={value[property.name]}
      onChange={(next) => onChange({ ...value, [property.name]: next })}
    />
  ));
}
