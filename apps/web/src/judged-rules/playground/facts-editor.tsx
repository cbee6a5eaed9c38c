import { Group, Input, Stack, Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { AddRowButton, RemoveRowButton, useRows } from "../../ui/index.js";
import { type Fact, factJson, problemWithFact } from "./sample.js";

const KINDS: Record<string, string> = { string: "text", number: "number", boolean: "yes/no", object: "JSON" };

export function FactsEditor({
  facts,
  onChange,
}: {
  facts: Fact[];
  onChange: (facts: Fact[]) => void;
}): ReactNode {
  const { rows, addButton } = useRows(facts, onChange);
  return (
    <Stack gap={6}>
      <Input.Label labelElement="div" fw={550}>
        Structured facts (optional)
      </Input.Label>
      {rows.map(({ key, index, item, change, remove }) => (
        <Group key={key} gap={6} wrap="nowrap" align="flex-start">
          <TextInput
            flex={2}
            aria-label={`Name of fact ${index + 1}`}
            placeholder="amount_usd"
            autoFocus={item.name === "" && item.value === ""}
            value={item.name}
            error={problemWithFact(facts, index)}
            onChange={(event) => change({ ...item, name: event.currentTarget.value })}
          />
          <TextInput
            flex={3}
            aria-label={`Value of fact ${index + 1}`}
            placeholder="120"
            value={item.value}
            onChange={(event) => change({ ...item, value: event.currentTarget.value })}
            rightSectionWidth={60}
            rightSectionPointerEvents="none"
            rightSection={
              <Text size="xs" c="dimmed">
                {item.value && KINDS[typeof JSON.parse(factJson(item.value))]}
              </Text>
            }
          />
          <RemoveRowButton label={`Remove fact ${index + 1}`} onClick={remove} />
        </Group>
      ))}
      {facts.length > 0 && (
        <Text size="xs" c="dimmed">
          A value reaches the model as you type it. Put a number in double quotes to make it text.
        </Text>
      )}
      <AddRowButton ref={addButton} onClick={() => onChange([...facts, { name: "", value: "" }])}>
        Add fact
      </AddRowButton>
    </Stack>
  );
}
