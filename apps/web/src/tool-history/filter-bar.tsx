import { Button, Group, Select, TextInput } from "@mantine/core";
import { type ReactNode, useMemo } from "react";
import { useAgents } from "../agents/queries.js";
import { useMe, useMembers } from "../api/index.js";
import { useTools } from "../catalog/queries.js";
import { Picker } from "../pickers/index.js";
import { EFFECT_LOOKS, NameInput } from "../ui/index.js";
import { type Filters, NO_FILTERS, PERIODS, type RecordedCall } from "./queries.js";

export interface FilterBarProps {
  filters: Filters;
  onChange: (changes: Partial<Record<keyof Filters, string | null>>) => void;
  /** The rows on show, whose people, agents and tools can be picked even if the workspace does not list them. */
  calls: readonly RecordedCall[];
}

type Named = { id: string; name: string };

const DECISIONS = Object.entries(EFFECT_LOOKS).map(([value, { decided }]) => ({ value, label: decided }));

export const isFiltered = (filters: Filters): boolean =>
  Object.entries(NO_FILTERS).some(([name, value]) => filters[name as keyof Filters] !== value);

export function FilterBar({ filters, onChange, calls }: FilterBarProps): ReactNode {
  const isAdmin = useMe().role === "admin";
  const members = useMembers();
  const agents = useAgents();
  const catalog = useTools().data;
  const tools = useMemo(
    () =>
      [...new Set([...(catalog ?? []).map(({ name }) => name), ...calls.map(({ tool }) => tool)])].map(
        (name) => ({ name }),
      ),
    [catalog, calls],
  );

  return (
    <Group gap="xs" align="flex-end" role="search" aria-label="Filters">
      {isAdmin && (
        <Picker
          label="Person"
          placeholder="Anyone"
          w={170}
          clearable
          clearButtonProps={{ "aria-label": "Clear the person" }}
          value={filters.user || null}
          onChange={(user) => onChange({ user })}
          items={withSeen(members.data, [filters.user, ...calls.map(({ user }) => user.id)])}
          loadError={members.error}
        />
      )}
      <Picker
        label="Agent"
        placeholder="Any, or none"
        w={170}
        clearable
        clearButtonProps={{ "aria-label": "Clear the agent" }}
        value={filters.agent || null}
        onChange={(agent) => onChange({ agent })}
        items={withSeen(agents.data, [filters.agent, ...calls.map(({ agent }) => agent)])}
        loadError={agents.error}
      />
      <NameInput
        label="Tool"
        placeholder="Any tool"
        w={190}
        value={filters.tool}
        suggestions={tools}
        onChange={(tool) => onChange({ tool })}
      />
      <Select
        label="Decision"
        placeholder="Any decision"
        w={160}
        clearable
        clearButtonProps={{ "aria-label": "Clear the decision" }}
        data={DECISIONS}
        value={filters.effect || null}
        onChange={(effect) => onChange({ effect })}
      />
      <Select
        label="Time"
        w={150}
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

function withSeen(
  listed: readonly Named[] | undefined,
  ids: readonly (string | undefined)[],
): Named[] | undefined {
  const others = [...new Set(ids)].filter(
    (id): id is string => !!id && !listed?.some((item) => item.id === id),
  );
  return listed && [...listed, ...others.map((id) => ({ id, name: id }))];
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
