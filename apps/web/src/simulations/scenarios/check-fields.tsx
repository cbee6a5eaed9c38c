import { Code, Group, NumberInput, Paper, Select, Stack, Text } from "@mantine/core";
import type { CallPattern, Check } from "@rulebench/scenarios";
import type { ReactNode } from "react";
import { AddRowButton, RemoveRowButton, useRows } from "../../ui/index.js";
import { ConditionsField, ToolField } from "../call-fields.js";
import { OUTCOMES } from "../outcome-badge.js";
import type { Tool } from "../queries.js";
import { patternsOf } from "./scenario-draft.js";

type Kind = "called" | "not_called" | "in_order";

const KINDS: { value: Kind; label: string }[] = [
  { value: "called", label: "Calls" },
  { value: "not_called", label: "Does not call" },
  { value: "in_order", label: "Calls in this order" },
];

const OUTCOME_CHOICES = Object.entries(OUTCOMES).map(([value, { children }]) => ({
  value: value as keyof typeof OUTCOMES,
  label: children,
}));

export const BLANK_PATTERN: CallPattern = { tool: "" };

interface FieldsProps<Value> {
  value: Value;
  onChange: (value: Value) => void;
  tools: readonly Tool[];
  tried: boolean;
}

function checkOf(kind: Kind, [first = BLANK_PATTERN, second = BLANK_PATTERN, ...rest]: CallPattern[]): Check {
  return kind === "in_order" ? { in_order: [first, second, ...rest] } : { [kind]: first };
}

function PatternFields({
  label,
  children,
  ...props
}: FieldsProps<CallPattern> & { label: string; children: ReactNode }): ReactNode {
  const { value, onChange } = props;
  return (
    <Stack gap={4}>
      <Group gap={6} align="flex-start">
        <ToolField {...props} aria-label={label} flex="2 1 180px" />
        <Select
          aria-label={`Outcome of ${label.toLowerCase()}`}
          placeholder="Any outcome"
          clearable
          flex="1 1 130px"
          data={OUTCOME_CHOICES}
          value={value.outcome ?? null}
          onChange={(outcome) => onChange({ ...value, outcome: outcome ?? undefined })}
        />
        {children}
      </Group>
      {value.params && (
        <Group gap={6} wrap="nowrap">
          <Text size="sm" style={{ overflowWrap: "anywhere" }}>
            With <Code>{JSON.stringify(value.params)}</Code>
          </Text>
          <RemoveRowButton
            label="Remove these values"
            onClick={() => onChange({ ...value, params: undefined })}
          />
        </Group>
      )}
      <ConditionsField {...props} />
    </Stack>
  );
}

export function CheckFields({
  value,
  onChange,
  name,
  onRemove,
  ...shared
}: FieldsProps<Check> & { name: string; onRemove: () => void }): ReactNode {
  const kind = KINDS.find((each) => value[each.value])?.value ?? "called";
  const patterns = patternsOf(value);
  const setPatterns = (changed: CallPattern[]): void => onChange({ ...value, ...checkOf(kind, changed) });
  const { rows, addButton } = useRows(patterns, setPatterns);
  return (
    <Paper component="fieldset" aria-label={name} withBorder p="xs" m={0} miw={0}>
      <Stack gap={6}>
        <Group gap={6} align="flex-start">
          <Select
            aria-label="Kind of check"
            w={180}
            allowDeselect={false}
            data={KINDS}
            value={kind}
            onChange={(changed) => onChange(checkOf(changed ?? kind, patterns))}
          />
          {kind === "called" && (
            <NumberInput
              aria-label="Exactly this many times"
              placeholder="At least once"
              prefix="Exactly "
              suffix="×"
              w={140}
              min={1}
              allowDecimal={false}
              allowNegative={false}
              value={value.times ?? ""}
              onChange={(times) => onChange({ ...value, times: Number(times) || undefined })}
            />
          )}
          <Group ml="auto">
            <RemoveRowButton label={`Remove ${name.toLowerCase()}`} onClick={onRemove} />
          </Group>
        </Group>
        {rows.map(({ key, index, item, change, remove }) => (
          <PatternFields
            key={key}
            label={kind === "in_order" ? `Call ${index + 1}` : "Tool"}
            value={item}
            onChange={change}
            {...shared}
          >
            {rows.length > 2 && <RemoveRowButton label={`Remove call ${index + 1}`} onClick={remove} />}
          </PatternFields>
        ))}
        {kind === "in_order" && (
          <AddRowButton ref={addButton} onClick={() => setPatterns([...patterns, BLANK_PATTERN])}>
            Add call
          </AddRowButton>
        )}
      </Stack>
    </Paper>
  );
}
