// A filter is a rule's or a call's sources and subjects as one number, so that most rules are skipped unread.
// The five low bits are the sources, exactly. The rest are a Bloom filter of names: a rule that passes is still checked.
import { SOURCES } from "../format/keywords.js";
import type { Subject, ToolRule } from "../schemas/policy.js";

/** Set in every call, and in a rule whose subject is not told by a name. */
export const EVERYONE = 1 << 5;

/** A source's bit, or 0 for anything else. */
export function sourceBit(source: unknown): number {
  switch (source) {
    case "chat":
      return 1;
    case "subagent":
      return 2;
    case "mcp":
      return 4;
    case "workflow":
      return 8;
    case "direct":
      return 16;
    default:
      return 0;
  }
}

/** Ids and numbered names differ at their ends, so the last letter and the length are hash enough. */
export function nameBit(name: string): number {
  const { length } = name;
  return length === 0 ? 0 : 1 << (6 + ((name.charCodeAt(length - 1) + length * 10) % 24));
}

function subjectBit({ user, group, agent }: Subject): number {
  const name = user ?? group ?? (agent === "*" ? undefined : agent);
  return name === undefined ? EVERYONE : nameBit(name);
}

export function filterOfRule({ sources, subjects }: ToolRule): number {
  let filter = subjects ? 0 : EVERYONE;
  for (const source of sources ?? SOURCES) filter |= sourceBit(source);
  for (const subject of subjects ?? []) filter |= subjectBit(subject);
  return filter;
}

/** False only if the rule's source or subject cannot match the call's: they must share a bit of each kind. */
export function mayMatch(ruleFilter: number, callFilter: number): boolean {
  const shared = ruleFilter & callFilter;
  const sharedSources = shared & 0b11111;
  const sharedNames = shared >> 5;
  // Minus a number has its sign bit set unless it is 0. With &&, the processor would often guess the branch wrong.
  return ((0 - sharedSources) & (0 - sharedNames)) < 0;
}
