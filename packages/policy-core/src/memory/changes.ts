import { parseDuration } from "../format/durations.js";
import type { MemoryChange } from "../schemas/memory-change.js";
import type { MemoryDefinition, PolicyDocument } from "../schemas/policy.js";
import { signatureOf } from "./definition.js";

type Declares = Pick<PolicyDocument, "memory">;

/** The same for two memories that hold the same after any calls. */
export const meaningOfMemory = (name: string, definition: MemoryDefinition): string =>
  `${signatureOf(name, definition)} ${definition.within && parseDuration(definition.within)}`;

/** How one policy's memories differ from another's. */
export function memoryChangesBetween(before: Declares, after: Declares): MemoryChange[] {
  const [earlier, later] = [before, after].map(({ memory = {} }) => new Map(Object.entries(memory)));
  const names = new Set([...(later?.keys() ?? []), ...(earlier?.keys() ?? [])]);
  return [...names].flatMap((name): MemoryChange | [] => {
    const [from, to] = [earlier?.get(name), later?.get(name)];
    if (!to) return { name, change: "removed", starts_empty: false };
    if (!from) return { name, change: "added", starts_empty: true };
    if (signatureOf(name, from) !== signatureOf(name, to))
      return { name, change: "redefined", starts_empty: true };
    return meaningOfMemory(name, from) === meaningOfMemory(name, to)
      ? []
      : { name, change: "within", starts_empty: false };
  });
}

const SENTENCES: Record<MemoryChange["change"], string> = {
  added: "is new, and starts empty",
  removed: "is removed",
  redefined: "changes, and starts empty again",
  within: "has another time window, and keeps what it holds",
};

export const describeMemoryChange = ({ name, change }: MemoryChange): string =>
  `The memory ${name} ${SENTENCES[change]}.`;
