/**
 * What the screen calls each field, by its key in the API (`retention_days`) or its whole path (`allow_live[0]`).
 * `steps[]` names one item of `steps`, and an empty label leaves a key out of a longer name.
 */
export type FieldLabels = Readonly<Record<string, string>>;

/** `steps[0].message` as "Step 1 › Message". A key that has no label is spelt out in words. */
export function fieldName(path: string, labels: FieldLabels = {}): string {
  const labelOf = (key: string): string | undefined => (Object.hasOwn(labels, key) ? labels[key] : undefined);
  const parts = [...path.matchAll(/([^.[\]]+)(?:\[(\d+)\])?/g)].map(([, key = "", index]) => {
    const name = labelOf(key) ?? key.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
    if (index === undefined) return name;
    return `${labelOf(`${key}[]`) ?? `${name}, item`} ${Number(index) + 1}`;
  });
  return labelOf(path) ?? parts.filter(Boolean).join(" › ");
}
