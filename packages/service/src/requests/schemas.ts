import {
  type ObjectOptions,
  type TLiteral,
  type TNull,
  type TObject,
  type TProperties,
  type TSchema,
  type TUnion,
  Type,
} from "@sinclair/typebox";

/** An object in a request. An unknown key is refused, since it is usually a misspelt one. */
export function Input<Properties extends TProperties>(
  properties: Properties,
  options: ObjectOptions = {},
): TObject<Properties> {
  return Type.Object(properties, { additionalProperties: false, ...options });
}

export function Nullable<Schema extends TSchema>(schema: Schema): TUnion<[Schema, TNull]> {
  return Type.Union([schema, Type.Null()]);
}

export function OneOf<const Word extends string>(words: readonly Word[]): TUnion<TLiteral<Word>[]> {
  return Type.Union(words.map((word) => Type.Literal(word)));
}

export const CHECKED_BY_USE_CASE = "x-checked-by-use-case";

/** Documents a part of a request but leaves checking it to a loader that gives better messages. */
export function CheckedByUseCase<Schema extends TSchema>(schema: Schema): Schema {
  return { ...schema, [CHECKED_BY_USE_CASE]: true };
}

/** Ids are text columns, so one that is malformed is simply not found. */
export const Id = Type.String({ minLength: 1, maxLength: 200 });
export const IdParams = Type.Object({ id: Id });
export const Name = Type.String({ minLength: 1, maxLength: 200, pattern: "\\S" });
export const Timestamp = Type.String({ format: "date-time" });
export const Revision = Type.Integer({ minimum: 0, maximum: 2 ** 31 - 1 });
export const JsonObject = Type.Record(Type.String(), Type.Unknown());
export const NoContent = Type.Null({ description: "Done." });
