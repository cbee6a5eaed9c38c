import { type SchemaOptions, type TUnsafe, Type } from "@sinclair/typebox";

export const closed = { additionalProperties: false } as const;

/** A string `enum`, which gives shorter errors and better completion than a union of literals. */
export function oneOf<const Word extends string>(
  words: readonly Word[],
  options?: SchemaOptions,
): TUnsafe<Word> {
  return Type.Unsafe<Word>({ type: "string", enum: [...words], ...options });
}

/** Any JSON object. */
export function jsonObject(options?: SchemaOptions): TUnsafe<Record<string, unknown>> {
  return Type.Unsafe<Record<string, unknown>>({ type: "object", additionalProperties: true, ...options });
}
