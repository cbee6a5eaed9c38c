import { type Static, Type } from "@sinclair/typebox";
import { sql } from "kysely";
import { type Caller, Input, OneOf } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { containing, scopeFor, selectCalls } from "./reading.js";
import { IndexedName } from "./schemas.js";

const MOST_NAMES = 50;

export const HistoryNamesQuery = Input({
  filter: OneOf(["user_id", "agent_id", "tool", "rule_id"]),
  search: Type.Optional({ ...IndexedName, description: "Part of the name, in any letter case." }),
});
export type HistoryNamesQuery = Static<typeof HistoryNamesQuery>;

export const HistoryNames = Type.Object({
  items: Type.Array(Type.String(), { description: `The first ${MOST_NAMES}, in order.` }),
});
export type HistoryNames = Static<typeof HistoryNames>;

/** The values that a filter would find calls for, whether or not the workspace lists them. */
export async function listHistoryNames(
  service: Service,
  caller: Caller,
  { filter, search = "" }: HistoryNamesQuery,
): Promise<HistoryNames> {
  const first = selectCalls(service, caller.workspace_id, scopeFor(caller, {}))
    .select(filter)
    .where(filter, "is not", null)
    .orderBy(filter)
    .limit(1);
  // Steps through the index from each name to the next, where `distinct` would read every call.
  const { rows } = await sql<{ name: string }>`
    with recursive names (name) as (
      ${first}
      union all
      select ${first.where(filter, ">", sql.ref<string>("names.name"))} from names where name is not null
    )
    select name from names where name ilike ${containing(search)} limit ${MOST_NAMES}`.execute(service.db);
  return { items: rows.map(({ name }) => name) };
}
