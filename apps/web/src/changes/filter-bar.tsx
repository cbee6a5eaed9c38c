import { Button, Group, Select, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { Picker } from "../pickers/index.js";
import { sameValue, TimeFilter } from "../ui/index.js";
import { ACTIONS, type Changes, type Filters, KINDS, NO_FILTERS } from "./queries.js";

interface FilterBarProps {
  filters: Filters;
  actors: Changes["actors"] | undefined;
  onChange: (changes: Partial<Record<keyof Filters, string | null>>) => void;
}

const choicesOf = (labels: Readonly<Record<string, string>>): { value: string; label: string }[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

export function FilterBar({ filters, actors, onChange }: FilterBarProps): ReactNode {
  const listOf = (name: "kind" | "action" | "who") => ({
    flex: "1 1 150px",
    maw: { sm: 200 },
    clearable: true,
    clearButtonProps: { "aria-label": `Clear ${name}` },
    value: filters[name] || null,
    onChange: (value: string | null) => onChange({ [name]: value }),
  });
  return (
    <Group gap="xs" align="flex-end" role="search" aria-label="Filters">
      <TextInput
        type="search"
        label="Name"
        placeholder="Any part of a name"
        flex="1 1 150px"
        maw={{ sm: 220 }}
        maxLength={200}
        value={filters.search}
        onChange={(event) => onChange({ search: event.currentTarget.value })}
      />
      <Select label="Kind" placeholder="Any kind" data={choicesOf(KINDS)} {...listOf("kind")} />
      <Select label="Action" placeholder="Any action" data={choicesOf(ACTIONS)} {...listOf("action")} />
      <Picker label="Who" placeholder="Anyone" items={actors} loadError={undefined} {...listOf("who")} />
      <TimeFilter value={filters} onChange={onChange} />
      {!sameValue(filters, NO_FILTERS) && (
        <Button variant="subtle" onClick={() => onChange(NO_FILTERS)}>
          Clear filters
        </Button>
      )}
    </Group>
  );
}
