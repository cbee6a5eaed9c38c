import { maskTogether } from "@rulebench/policy-core/secrets";
import type { Transcript } from "@rulebench/scenarios";
import type { MaskedPaths } from "../../tool-history/masking.js";

type Holder = Record<string, unknown>;

/** The fields that hold or may quote what the user, the agent or a tool said. The others are names and statuses. */
const FREE_FIELDS = new Set([
  "message",
  "reply",
  "params",
  "found",
  "reason",
  "why",
  "excerpt",
  "check",
  "criterion",
  "error",
]);

function freeFieldsIn(value: unknown): [holder: Holder, key: string][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]): [Holder, string][] => {
    if (key === "answer") return Object.keys(child ?? {}).map((field) => [child, field]);
    return FREE_FIELDS.has(key) ? [[value as Holder, key]] : freeFieldsIn(child);
  });
}

/**
 * A transcript as it may be stored: a secret found in any call is masked in the whole conversation. One with
 * nothing to mask is given back itself.
 */
export function maskTranscript<Told extends Partial<Transcript> & { error?: string }>(
  told: Told,
  listed: MaskedPaths,
): Told {
  const copy: Told = JSON.parse(JSON.stringify(told));
  const fields = freeFieldsIn(copy);
  const { parts } = maskTogether(
    fields.map(([holder, key]) => {
      // What a condition found is masked as the parameter that it was found under.
      if (key === "found") return { value: { path: holder.path, value: holder.found } };
      return { value: holder[key], paths: key === "params" || key === "value" ? listed : [] };
    }),
  );
  for (const [index, [holder, key]] of fields.entries()) {
    const value = parts[index]?.value;
    holder[key] = key === "found" ? (value as Holder).value : value;
  }
  return parts.some(({ changed }) => changed.length > 0) ? copy : told;
}
