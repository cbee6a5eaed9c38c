import { type ReactNode, useMemo, useState } from "react";
import { Picker } from "../pickers/index.js";
import { NameInput } from "../ui/index.js";
import { type Filters, type NamedFilter, useRecordedNames } from "./queries.js";

interface NameFilterProps {
  label: string;
  placeholder: string;
  filter: NamedFilter;
  /** Those that the workspace has a name for. The rest come from the recorded calls, and go by their ids. */
  listed?: readonly { id: string; name: string }[];
  value: string;
  onChange: (id: string | null) => void;
}

export function NameFilter({ filter, listed = [], value, ...picker }: NameFilterProps): ReactNode {
  const [search, setSearch] = useState("");
  const [isWanted, setIsWanted] = useState(false);
  const chosenName = listed.find(({ id }) => id === value)?.name ?? value;
  const recorded = useRecordedNames(filter, isWanted ? (search === chosenName ? "" : search) : undefined);
  const known = new Set(listed.map(({ id }) => id));
  const others = [...new Set([value, ...(recorded.data ?? [])])].filter((id) => id && !known.has(id));
  return (
    <Picker
      {...picker}
      flex="1 1 150px"
      maw={{ sm: 200 }}
      clearable
      clearButtonProps={{ "aria-label": `Clear the ${picker.label.toLowerCase()}` }}
      comboboxProps={{ width: "max-content", position: "bottom-start" }}
      styles={{ dropdown: { minWidth: 160, maxWidth: "min(440px, 90vw)" } }}
      nothingFoundMessage={recorded.error?.message ?? (recorded.data ? "No call names this" : "Loading…")}
      value={value || null}
      items={[...listed, ...others.map((id) => ({ id, name: id }))]}
      loadError={undefined}
      onDropdownOpen={() => setIsWanted(true)}
      onSearchChange={setSearch}
    />
  );
}

type ToolFilters = Pick<Filters, "tool" | "tool_contains">;

/** What is typed matches any part of a name. A name chosen from the list matches that tool alone. */
export function ToolFilter(props: { value: ToolFilters; onChange: (value: ToolFilters) => void }): ReactNode {
  const text = props.value.tool || props.value.tool_contains;
  const [isWanted, setIsWanted] = useState(false);
  const names = useRecordedNames("tool", isWanted ? text : undefined).data;
  const suggestions = useMemo(() => names?.map((name) => ({ name })) ?? [], [names]);
  return (
    <NameInput
      label="Tool"
      placeholder="Any part of a name"
      flex="1 1 150px"
      maw={{ sm: 200 }}
      maxLength={500}
      value={text}
      suggestions={suggestions}
      onFocus={() => setIsWanted(true)}
      onChange={(name, chosen) =>
        props.onChange(chosen ? { tool: name, tool_contains: "" } : { tool: "", tool_contains: name })
      }
    />
  );
}
