import { type TArray, type TInteger, type TObject, type TSchema, Type } from "@sinclair/typebox";
import { sql } from "kysely";

export const PAGE_NUMBERS = {
  page: Type.Optional(Type.Integer({ minimum: 1, maximum: 1_000_000, description: "From 1." })),
  page_size: Type.Optional(Type.Integer({ minimum: 1, maximum: 200, description: "20 by default." })),
};

export const PAGE_FIELDS = { total: Type.Integer(), page: Type.Integer(), page_size: Type.Integer() };

export function PageOf<Item extends TSchema>(
  item: Item,
): TObject<{ items: TArray<Item>; total: TInteger; page: TInteger; page_size: TInteger }> {
  return Type.Object({ items: Type.Array(item), ...PAGE_FIELDS });
}

export interface Paging {
  page?: number;
  page_size?: number;
}

export interface Page<Item> extends Required<Paging> {
  items: Item[];
  total: number;
}

/** The part of a Kysely query that paging needs. */
interface Pageable<Row> {
  limit(count: number): Pageable<Row>;
  offset(count: number): Pageable<Row>;
  execute(): Promise<Row[]>;
}

/** Reads one page of `rows`. `matching` is the same query, selecting `TOTAL`. */
export async function readPage<Row>(
  rows: Pageable<Row>,
  matching: { executeTakeFirstOrThrow(): Promise<{ total: number }> },
  { page = 1, page_size = 20 }: Paging,
): Promise<Page<Row>> {
  const items = await rows
    .limit(page_size)
    .offset((page - 1) * page_size)
    .execute();
  const { total } = await matching.executeTakeFirstOrThrow();
  return { items, total, page, page_size };
}

export const TOTAL = sql<number>`count(*)`.as("total");
