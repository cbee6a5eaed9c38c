import type { MemoryDefinition, PolicyDocument, RedactEntry } from "@rulebench/policy-core";

/** What a policy holds by name beside its rules. */
export type Entry =
  | { readonly section: "memory"; readonly name: string; readonly value: MemoryDefinition }
  | { readonly section: "redact"; readonly name: string; readonly value: RedactEntry };

export const SECTION_LABELS = { memory: "Memory", redact: "Redaction" } as const;

export const keyOf = ({ section, name }: Pick<Entry, "section" | "name">): string => `${section}:${name}`;

export const entryTitle = ({ section, name }: Entry): string => `${SECTION_LABELS[section]} ${name}`;

export function entriesOf({ memory = {}, redact = [] }: PolicyDocument): Map<string, Entry> {
  const entries: Entry[] = [
    ...Object.entries(memory).map(([name, value]) => ({ section: "memory" as const, name, value })),
    ...redact.map((value) => ({ section: "redact" as const, name: value.id, value })),
  ];
  return new Map(entries.map((entry) => [keyOf(entry), entry]));
}

/** The policy with these entries and no others. A section with none is left out. */
export function withEntries(policy: PolicyDocument, entries: readonly Entry[]): PolicyDocument {
  const { memory: _memory, redact: _redact, rules, ...rest } = policy;
  const memory = entries.flatMap((entry) =>
    entry.section === "memory" ? [[entry.name, entry.value] as const] : [],
  );
  const redact = entries.flatMap((entry) => (entry.section === "redact" ? entry.value : []));
  return {
    ...rest,
    ...(memory.length > 0 && { memory: Object.fromEntries(memory) }),
    rules,
    ...(redact.length > 0 && { redact }),
  };
}

/** Replaces the entry under a key, adds one where there is none, or with no `entry` removes it. */
export function putEntry(policy: PolicyDocument, key: string, entry?: Entry): PolicyDocument {
  const entries = new Map<string, Entry | undefined>(entriesOf(policy)).set(key, entry);
  return withEntries(
    policy,
    [...entries.values()].flatMap((each) => each ?? []),
  );
}
