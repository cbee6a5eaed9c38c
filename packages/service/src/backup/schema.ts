import { type RawBuilder, sql } from "kysely";
import type { Service } from "../runtime/index.js";

export interface TableShape {
  readonly name: string;
  /** Without generated columns, which the database fills in again. */
  readonly columns: readonly { name: string; type: string }[];
  readonly parents: readonly { table: string; columns: string[]; parent_columns: string[] }[];
}

/**
 * The tables of the current schema, each after those that it refers to. They are read from the database, so a
 * table that a later feature adds cannot be left out of backups by oversight. The chart's counts are left out, since
 * triggers make them again as calls are restored.
 */
export async function readTableShapes({ db }: Service): Promise<TableShape[]> {
  const names = (table: string, numbers: string): RawBuilder<unknown> => sql`array(
    select attname from unnest(${sql.ref(numbers)}) with ordinality as key (number, place)
    join pg_attribute on attrelid = ${sql.ref(table)} and attnum = number order by place)`;
  const { rows } = await sql<TableShape>`
    select relname as name,
      (select json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum)
        from pg_attribute where attrelid = class.oid and attnum > 0 and not attisdropped and attgenerated = ''
      ) as columns,
      (select coalesce(json_agg(json_build_object(
          'table', (select relname from pg_class where oid = confrelid),
          'columns', ${names("conrelid", "conkey")},
          'parent_columns', ${names("confrelid", "confkey")}) order by confdeltype <> 'c', conname), '[]')
        from pg_constraint where conrelid = class.oid and contype = 'f'
      ) as parents
    from pg_class as class
    where relkind = 'r' and relnamespace = current_schema()::regnamespace and relname not like 'kysely_migration%'
      and relname <> 'tool_call_counts'
    order by relname`.execute(db);

  const ordered = new Set<TableShape>();
  function add(table: TableShape | undefined): void {
    if (!table || ordered.has(table)) return;
    for (const parent of table.parents) add(rows.find(({ name }) => name === parent.table));
    ordered.add(table);
  }
  rows.forEach(add);
  return [...ordered];
}

/** The condition that a row belongs to one of these workspaces. Undefined for a table that is not ours. */
export function inWorkspaces(
  table: TableShape,
  tables: readonly TableShape[],
  ids: readonly string[],
): RawBuilder<boolean> | undefined {
  if (table.name === "workspaces") return sql`id = any(${ids}::text[])`;
  for (const { table: name, columns, parent_columns } of table.parents) {
    const parent = tables.find((each) => each.name === name);
    const owned = parent && inWorkspaces(parent, tables, ids);
    if (!owned) continue;
    if (table.columns.some((column) => column.name === "workspace_id"))
      return sql`workspace_id = any(${ids}::text[])`;
    return sql`(${idList(columns)}) in (select ${idList(parent_columns)} from ${sql.id(name)} where ${owned})`;
  }
  return undefined;
}

export const idList = (names: readonly string[]): RawBuilder<unknown> =>
  sql.join(names.map((name) => sql.id(name)));
