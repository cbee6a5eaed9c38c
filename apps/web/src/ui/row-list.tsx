import { ActionIcon, Button, type ButtonProps, type ElementProps } from "@mantine/core";
import { Plus, X } from "lucide-react";
import { type ReactNode, type Ref, useRef, useState } from "react";

export interface Row<Item> {
  readonly key: number;
  readonly index: number;
  readonly item: Item;
  readonly change: (item: Item) => void;
  readonly remove: () => void;
}

/** The rows of a list that a form edits. A row keeps its key, and so its fields' state, when one above it goes. */
export function useRows<Item>(
  items: readonly Item[],
  onChange: (items: Item[]) => void,
): { rows: Row<Item>[]; addButton: Ref<HTMLButtonElement> } {
  const [removedKeys, setRemovedKeys] = useState<readonly number[]>([]);
  const addButton = useRef<HTMLButtonElement>(null);
  const keys = Array.from({ length: items.length + removedKeys.length }, (_, key) => key).filter(
    (key) => !removedKeys.includes(key),
  );

  const rows = items.map((item, index): Row<Item> => {
    const key = keys[index] as number;
    return {
      key,
      index,
      item,
      change: (changed) => onChange(items.with(index, changed)),
      remove: () => {
        setRemovedKeys([...removedKeys, key]);
        onChange(items.toSpliced(index, 1));
        addButton.current?.focus();
      },
    };
  });
  return { rows, addButton };
}

export function AddRowButton(
  props: ButtonProps & ElementProps<"button", keyof ButtonProps> & { ref?: Ref<HTMLButtonElement> },
): ReactNode {
  return (
    <Button
      data-repeats
      variant="subtle"
      size="compact-sm"
      w="fit-content"
      leftSection={<Plus size={14} />}
      {...props}
    />
  );
}

export function RemoveRowButton({ label, onClick }: { label: string; onClick: () => void }): ReactNode {
  return (
    <ActionIcon aria-label={label} title={label} onClick={onClick} mt={4}>
      <X />
    </ActionIcon>
  );
}
