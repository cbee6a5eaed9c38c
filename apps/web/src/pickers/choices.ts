export interface Choice {
  readonly value: string;
  readonly label: string;
}

/** Options by name. Namesakes also show their ids, and a chosen id that is no longer listed stays on show. */
export function choicesOf(
  items: readonly { id: string; name: string }[] | undefined,
  chosen: readonly (string | null)[],
): Choice[] {
  const uses = new Map<string, number>();
  for (const { name } of items ?? []) uses.set(name, (uses.get(name) ?? 0) + 1);
  const listed = (items ?? []).map(({ id, name }) => ({
    value: id,
    label: uses.get(name) === 1 ? name : `${name} (${id})`,
  }));
  const unlisted = [...new Set(chosen)].filter(
    (id): id is string => !!id && !listed.some(({ value }) => value === id),
  );
  return [
    ...listed,
    ...unlisted.map((id) => ({ value: id, label: items ? `${id} (not in this workspace)` : id })),
  ];
}
