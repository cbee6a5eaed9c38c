import { ActionIcon, Group } from "@mantine/core";
import { ArrowDown, ArrowUp, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { notifyUndo } from "../ui/index.js";

/** Gives an item a key of its own, which follows it when the list is reordered. */
export type Keyed<Item> = Item & { key: number };

/** The key is random, since a kept draft brings its keys back after a reload. */
export const keyed = <Item extends object>(item: Item): Keyed<Item> => ({ ...item, key: Math.random() });

/** The `onUndo` of a list's `RowControls`. It is the list's, since a removed row sees no later change. */
export function usePutBack<Item>(
  items: readonly Item[],
  onChange: (items: Item[]) => void,
): (item: Item, index: number) => void {
  const latest = useRef({ items, onChange });
  useEffect(() => {
    latest.current = { items, onChange };
  });
  return (item, index) => latest.current.onChange(latest.current.items.toSpliced(index, 0, item));
}

interface RowControlsProps<Item> {
  /** Such as "step 2". */
  name: string;
  items: readonly Item[];
  index: number;
  onChange: (items: Item[]) => void;
  /** Puts the item back, into the list as it is by then. */
  onUndo: (item: Item, index: number) => void;
  fewest?: number;
}

/** Moves or removes one item of a list whose order matters. */
export function RowControls<Item>({
  name,
  items,
  index,
  onChange,
  onUndo,
  fewest = 0,
}: RowControlsProps<Item>): ReactNode {
  const rest = items.toSpliced(index, 1);
  const moveTo = (place: number): void => onChange(rest.toSpliced(place, 0, items[index] as Item));
  const quiet = { bg: "transparent" };
  function remove(): void {
    onChange(rest);
    notifyUndo(`Removed ${name}.`, () => onUndo(items[index] as Item, index));
  }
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
      <ActionIcon {...quiet} aria-label={`Remove ${name}`} disabled={rest.length < fewest} onClick={remove}>
        <Trash2 />
      </ActionIcon>
    </Group>
  );
}
