import { ActionIcon, Group } from "@mantine/core";
import { ArrowDown, ArrowUp, Trash2 } from "lucide-react";
import type { ReactNode } from "react";

/** Gives an item a key of its own, which follows it when the list is reordered. */
export type Keyed<Item> = Item & { key: number };

let lastKey = 0;

export const keyed = <Item extends object>(item: Item): Keyed<Item> => ({ ...item, key: ++lastKey });

interface RowControlsProps<Item> {
  /** Such as "step 2". */
  name: string;
  items: readonly Item[];
  index: number;
  onChange: (items: Item[]) => void;
  fewest?: number;
}

/** Moves or removes one item of a list whose order matters. */
export function RowControls<Item>({
  name,
  items,
  index,
  onChange,
  fewest = 0,
}: RowControlsProps<Item>): ReactNode {
  const rest = items.toSpliced(index, 1);
  const moveTo = (place: number): void => onChange(rest.toSpliced(place, 0, items[index] as Item));
  const quiet = { bg: "transparent" };
  return (
    <Group gap={0}>
      <ActionIcon
        {...quiet}
        aria-label={`Move ${name} up`}
        disabled={index === 0}
        onClick={() => moveTo(index - 1)}
      >
        <ArrowUp />
      </ActionIcon>
      <ActionIcon
        {...quiet}
        aria-label={`Move ${name} down`}
        disabled={index === rest.length}
        onClick={() => moveTo(index + 1)}
      >
        <ArrowDown />
      </ActionIcon>
      <ActionIcon
        {...quiet}
        aria-label={`Remove ${name}`}
        disabled={rest.length < fewest}
        onClick={() => onChange(rest)}
      >
        <Trash2 />
      </ActionIcon>
    </Group>
  );
}
