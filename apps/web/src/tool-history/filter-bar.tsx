import { Button, Group, Select } from "@mantine/core";
import type { ReactNode } from "react";
import { useAgents } from "../agents/queries.js";
import { useMe, useMembers } from "../api/index.js";
import { EFFECT_LOOKS, TimeFilter } from "../ui/index.js";
import { NameFilter, ToolFilter } from "./name-filters.js";
import { type Filters, NO_FILTERS } from "./queries.js";

export interface FilterBarProps {
  filters: Filters;
  onChange: (changes: Partial<Record<keyof Filters, string | null>>) => void;
}

const DECISIONS = Object.entries(EFFECT_LOOKS).map(([value, { decided }]) => ({ value, label: decided }));

export const isFiltered = (filters: Filters): boolean =>
  Object.entries(NO_FILTERS).some(([name, value]) => filters[name as keyof Filters] !== value);

export function FilterBar({ filters, onChange }: FilterBarProps): ReactNode {
  const isAdmin = useMe().role === "admin";
  const members = useMembers().data;
  const agents = useAgents().data;

  return (
    <Group gap="xs" align="flex-end" role="search" aria-label="Filters">
      {isAdmin && (
        <NameFilter
          label="Person"
          placeholder="Anyone"
          filter="user_id"
          listed={members}
          value={filters.user}
          onChange={(user) => onChange({ user })}
        />
      )}
      <NameFilter
        label="Agent"
        placeholder="Any, or none"
        filter="agent_id"
        listed={agents}
        value={filters.agent}
        onChange={(agent) => onChange({ agent })}
      />
      <ToolFilter value={filters} onChange={onChange} />
      <NameFilter
        label="Rule"
        placeholder="Any, or none"
        filter="rule_id"
        value={filters.rule}
        onChange={(rule) => onChange({ rule })}
      />
      <Select
        label="Decision"
        placeholder="Any decision"
        flex="1 1 150px"
        maw={{ sm: 170 }}
        clearable
        clearButtonProps={{ "aria-label": "Clear the decision" }}
        data={DECISIONS}
        value={filters.effect || null}
        onChange={(effect) => onChange({ effect })}
      />
      <TimeFilter value={filters} onChange={onChange} />
      {isFiltered(filters) && (
        <Button variant="subtle" onClick={() => onChange(NO_FILTERS)}>
          Clear filters
        </Button>
      )}
    </Group>
  );
}
