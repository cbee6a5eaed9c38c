import { useState } from "react";
import { sameValue } from "../same-value.js";
import { useUrlFilters } from "../use-url-filters.js";

export interface OpenForm<Item> {
  readonly isOpen: boolean;
  /** As it is saved now, or as it was last seen if it has been removed since. Undefined for a new one. */
  readonly item: Item | undefined;
  /** With no item, opens the form for a new one. */
  readonly open: (item?: Item) => void;
  readonly close: () => void;
}

/**
 * Which of a list's items has its form open. That is kept in the address (`?edit=ID`, `?add=KIND`), so that Back, a
 * reload or signing in again returns to the form and to what was typed in it.
 */
export function useOpenForm<Item>(
  kind: string,
  items: readonly Item[] = [],
  idOf: (item: Item) => string = () => "",
): OpenForm<Item> {
  const [{ add, edit }, setAddress] = useUrlFilters({ add: "", edit: "" });
  const isNamed = (item: Item | undefined): boolean => item !== undefined && idOf(item) === edit;
  const listed = edit ? items.find(isNamed) : undefined;
  const [lastSeen, setLastSeen] = useState(listed);
  if (listed && !sameValue(listed, lastSeen)) setLastSeen(listed);
  const item = listed ?? (edit && isNamed(lastSeen) ? lastSeen : undefined);
  return {
    isOpen: item !== undefined || add === kind,
    item,
    open: (next) => setAddress({ edit: next ? idOf(next) : null, add: next ? null : kind }),
    close: () => setAddress({ edit: null, add: null }),
  };
}
