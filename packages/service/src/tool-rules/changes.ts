import { isDeepStrictEqual } from "node:util";
import {
  memoryChangesBetween,
  type PolicyDocument,
  redactionChangesBetween,
  type ToolRule,
} from "@rulebench/policy-core";
import { EffectSchema, MemoryChangeSchema, RedactionChangeSchema } from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";

export const PolicyChanges = Type.Object({
  default: Type.Optional(Type.Object({ from: EffectSchema, to: EffectSchema })),
  added: Type.Array(Type.String(), { description: "Rule ids." }),
  removed: Type.Array(Type.String()),
  edited: Type.Array(Type.Object({ id: Type.String(), fields: Type.Array(Type.String()) })),
  reordered: Type.Boolean({ description: "Whether the rules that were kept changed their order." }),
  memory: Type.Optional(
    Type.Array(MemoryChangeSchema, { description: "The memories that change, if any do." }),
  ),
  redact: Type.Optional(
    Type.Array(RedactionChangeSchema, { description: "Likewise, the entries of `redact`." }),
  ),
});
export type PolicyChanges = Static<typeof PolicyChanges>;

export function changesBetween(before: PolicyDocument, after: PolicyDocument): PolicyChanges {
  const earlier = new Map(before.rules.map((rule) => [rule.id, rule]));
  const laterIds = new Set(after.rules.map(({ id }) => id));
  const kept = after.rules.filter(({ id }) => earlier.has(id));
  const keptInEarlierOrder = before.rules.filter(({ id }) => laterIds.has(id));
  const memory = memoryChangesBetween(before, after);
  const redact = redactionChangesBetween(before, after);
  return {
    ...(memory.length > 0 && { memory }),
    ...(redact.length > 0 && { redact }),
    ...(before.default !== after.default && { default: { from: before.default, to: after.default } }),
    added: [...laterIds].filter((id) => !earlier.has(id)),
    removed: [...earlier.keys()].filter((id) => !laterIds.has(id)),
    edited: kept
      .map((rule) => ({ id: rule.id, fields: changedFields(earlier.get(rule.id) as ToolRule, rule) }))
      .filter(({ fields }) => fields.length > 0),
    reordered: kept.some(({ id }, index) => id !== keptInEarlierOrder[index]?.id),
  };
}

function changedFields(before: ToolRule, after: ToolRule): string[] {
  const [from, to] = [
    { enabled: true, ...before },
    { enabled: true, ...after },
  ];
  const fields = Object.keys({ ...from, ...to }) as (keyof ToolRule)[];
  return fields.filter((field) => !isDeepStrictEqual(from[field], to[field]));
}
