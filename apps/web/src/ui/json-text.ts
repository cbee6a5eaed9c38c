import { longIntegerProblem } from "@rulebench/policy-core";

export type ParsedJson<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly message: string };

export function parseJson(text: string): ParsedJson<unknown> {
  try {
    const value: unknown = JSON.parse(text);
    const message = longIntegerProblem(text);
    return message ? { ok: false, message } : { ok: true, value };
  } catch (error) {
    return { ok: false, message: `Not valid JSON: ${(error as SyntaxError).message}` };
  }
}

/** Blank text is the empty object. */
export function parseJsonObject(text: string): ParsedJson<Record<string, unknown>> {
  const parsed = parseJson(text.trim() === "" ? "{}" : text);
  if (!parsed.ok) return parsed;
  const { value } = parsed;
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    return { ok: false, message: 'This must be a JSON object, such as { "amount": 120 }.' };
  }
  return { ok: true, value: value as Record<string, unknown> };
}

export function formatJson(value: unknown): string {
  return JSON.stringify(value, null, 2);
}
