import { useEffect, useId, useSyncExternalStore } from "react";

let open: readonly string[] = [];
const listeners = new Set<() => void>();

function setOpen(next: readonly string[]): void {
  open = next;
  for (const listener of listeners) listener();
}

function watch(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Props for a Modal or a Drawer, so that Escape and Tab go only to the one on top. */
export function useTopDialog(opened = true): { closeOnEscape: boolean; trapFocus: boolean } {
  const id = useId();
  useEffect(() => {
    if (!opened) return;
    setOpen([...open, id]);
    return () => setOpen(open.filter((other) => other !== id));
  }, [id, opened]);
  const isOnTop = useSyncExternalStore(watch, () => !open.includes(id) || open.at(-1) === id);
  return { closeOnEscape: isOnTop, trapFocus: isOnTop };
}
