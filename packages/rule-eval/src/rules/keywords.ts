import { type TLiteral, type TSchema, type TUnion, Type } from "@sinclair/typebox";

export const MODALITIES = ["MUST", "MUST_NOT", "SHOULD", "MAY", "INFO"] as const;
/** From least to most severe. */
export const SEVERITIES = ["LOW", "MEDIUM", "HIGH", "CRITICAL"] as const;
export const RULE_STATUSES = ["DRAFT", "REVIEW", "APPROVED", "EFFECTIVE", "SUPERSEDED", "RETIRED"] as const;
/** Each beats those before it. */
export const VERDICTS = ["ALLOW", "NEEDS_CONFIRMATION", "DENY"] as const;

export type Modality = (typeof MODALITIES)[number];
export type Severity = (typeof SEVERITIES)[number];
export type RuleStatus = (typeof RULE_STATUSES)[number];
export type Verdict = (typeof VERDICTS)[number];

export function keywordSchema<const T extends string>(words: readonly T[]): TUnion<TLiteral<T>[]> {
  return Type.Union(words.map((word) => Type.Literal(word))) as TUnion<TLiteral<T>[]>;
}

export const ModalitySchema = keywordSchema(MODALITIES);
export const SeveritySchema = keywordSchema(SEVERITIES);
export const RuleStatusSchema = keywordSchema(RULE_STATUSES);
export const VerdictSchema = keywordSchema(VERDICTS);

const folded = (word: string): string => word.trim().toLowerCase().replace(/[ -]/g, "_");

const wordsOf = (schema: TSchema): string[] =>
  typeof schema.const === "string" ? [schema.const] : (schema.anyOf?.flatMap(wordsOf) ?? []);

/**
 * Gives a copy of `value` with each keyword spelt as `schema` spells it ("must not" becomes "MUST_NOT"), and
 * `null` dropped where the schema has a default. What it does not recognise is left for validation.
 */
export function spellKeywords(schema: TSchema, value: unknown): unknown {
  if (value === null) return "default" in schema ? undefined : null;
  if (typeof value === "string") {
    return wordsOf(schema).find((word) => folded(word) === folded(value)) ?? value;
  }
  if (Array.isArray(value))
    return schema.items ? value.map((item) => spellKeywords(schema.items, item)) : value;
  if (typeof value !== "object" || !schema.properties) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [
      key,
      Object.hasOwn(schema.properties, key) ? spellKeywords(schema.properties[key], each) : each,
    ]),
  );
}

export function combineVerdicts(verdicts: readonly Verdict[]): Verdict {
  return VERDICTS.findLast((verdict) => verdicts.includes(verdict)) ?? "ALLOW";
}
