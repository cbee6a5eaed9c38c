import { Button, Group, Select, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { useAgents } from "../agents/queries.js";
import { useMe, useMembers } from "../api/index.js";
import { EFFECT_LOOKS } from "../ui/index.js";
import { NameFilter, ToolFilter } from "./name-filters.js";
import { type Filters, NO_FILTERS, PERIODS } from "./queries.js";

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
      <Select
        label="Time"
        flex="1 1 140px"
        maw={{ sm: 170 }}
        allowDeselect={false}
        data={PERIODS.map(({ value, label }) => ({ value, label }))}
        value={filters.period}
        onChange={(period) => onChange({ period, since: null, until: null })}
      />
      {filters.period === "custom" && (
        <>
          <TimeInput label="From" value={filters.since} onChange={(since) => onChange({ since })} />
          <TimeInput label="Until" value={filters.until} onChange={(until) => onChange({ until })} />
        </>
      )}
      {isFiltered(filters) && (
        <Button variant="subtle" onClick={() => onChange(NO_FILTERS)}>
          Clear filters
        </Button>
      )}
    </Group>
  );
}

/** Shown in local time, and kept in the address as UTC, so that a link means the same everywhere. */
function TimeInput({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (value: string | null) => void;
}): ReactNode {
  const time = new Date(value);
  const local = Number.isNaN(time.getTime())
    ? ""
    : new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  return (
    <TextInput
      type="datetime-local"
      label={label}
      max="9999-12-31T23:59"
      value={local}
      onChange={({ currentTarget }) =>
        onChange(currentTarget.value ? new Date(currentTarget.value).toJSON() : null)
      }
    />
  );
}
