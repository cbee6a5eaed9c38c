import { Button, Group, Select, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";

export interface Destination {
  value: string;
  label: string;
  source?: string;
  warning?: string;
}

export interface MoveControlProps {
  label: string;
  /** What would be moved, to tell the controls apart for a screen reader. */
  subject: string;
  /** Called only while the control is in use: each row of a long list has thousands of destinations. */
  listDestinations: () => Destination[];
  onMove: (value: string) => void;
}

/** A dropdown, then Move. */
export function MoveControl({ label, subject, listDestinations, onMove }: MoveControlProps): ReactNode {
  const [focused, setFocused] = useState(false);
  const [value, setValue] = useState<string | null>(null);
  const destinations = focused || value ? listDestinations() : [];
  const find = (wanted: string | null): Destination | undefined =>
    destinations.find((each) => each.value === wanted);
  const warning = find(value)?.warning;
  return (
    <Group gap="xs" align="flex-start" wrap="nowrap">
      <Select
        size="xs"
        w={230}
        miw={0}
        aria-label={`${label} (${subject})`}
        placeholder={label}
        searchable
        limit={50}
        nothingFoundMessage="Nothing found"
        comboboxProps={{ width: 320, position: "bottom-end", keepMounted: false }}
        data={destinations}
        renderOption={({ option }) => <Option {...(find(option.value) ?? option)} />}
        description={warning}
        descriptionProps={{ c: "orange" }}
        inputWrapperOrder={["input", "description"]}
        value={value}
        onChange={setValue}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
      />
      <Button
        variant="default"
        size="xs"
        aria-label={`Move (${subject})`}
        disabled={!value}
        onClick={() => {
          if (value) onMove(value);
          setValue(null);
        }}
      >
        Move
      </Button>
    </Group>
  );
}

function Option({ label, source, warning }: Destination): ReactNode {
  return (
    <div>
      <Text size="xs">{label}</Text>
      <Text size="xs" c="dimmed">
        {[source, warning].filter(Boolean).join(" · ")}
      </Text>
    </div>
  );
}
