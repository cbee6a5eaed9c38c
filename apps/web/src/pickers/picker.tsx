import { Select, type SelectProps } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { errorMessage } from "../ui/index.js";
import { type Choice, choicesOf } from "./choices.js";

export interface PickerProps extends Omit<SelectProps, "data" | "value" | "onChange"> {
  value: string | null;
  onChange: (value: string | null) => void;
  /** Options to put first, such as "Any agent". */
  extra?: readonly Choice[];
}

interface Listing {
  items: readonly { id: string; name: string }[] | undefined;
  loadError: unknown;
}

/** Picks one thing by its name, and gives its id. */
export function Picker({
  items,
  loadError,
  extra = [],
  onChange,
  ...select
}: PickerProps & Listing): ReactNode {
  const isExtra = extra.some(({ value }) => value === select.value);
  // Enter or Tab takes the first match for what was typed. Passing through the field takes nothing.
  const [typing, setTyping] = useState(false);
  return (
    <Select
      searchable
      limit={100}
      nothingFoundMessage={items ? "Nothing found" : "Loading…"}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => setTyping(event.currentTarget.value !== "")}
      onDropdownClose={() => setTyping(false)}
      selectFirstOptionOnChange={typing}
      autoSelectOnBlur={typing}
      {...select}
      error={loadError && !items ? errorMessage(loadError) : select.error}
      data={[...extra, ...choicesOf(items, isExtra ? [] : [select.value])]}
      onChange={(value) => onChange(value)}
    />
  );
}
