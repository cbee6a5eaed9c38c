import type { ColumnType } from "kysely";
import pg from "pg";

/** JSON text that is known to hold a `Value`. */
export type JsonText<Value> = string & { readonly holds: Value };

/**
 * A `json` column. Prefer it to `jsonb` for users' data: it keeps the order of keys, and takes U+0000
 * and lone surrogates.
 */
export type Json<Value> = ColumnType<Value, JsonText<Value>, JsonText<Value>>;

/** A `timestamptz` column, read as ISO 8601 text. */
export type Time = ColumnType<string, string | Date, string | Date>;

/** The drivers disagree on how a list becomes JSON, so JSON is always sent as text. */
export function json<Value>(value: Value): JsonText<NoInfer<Value>> {
  return JSON.stringify(value) as JsonText<Value>;
}

const INT8 = 20;
const TIMESTAMPTZ = 1184;

const PARSERS: Readonly<Record<number, (text: string) => unknown>> = {
  [INT8]: Number,
  [TIMESTAMPTZ]: (text) => new Date(text).toISOString(),
};

/** Reads a value of this type from PostgreSQL's text, for both drivers. */
export const parserOf = (type: number): ((text: string) => unknown) =>
  PARSERS[type] ?? pg.types.getTypeParser(type);
