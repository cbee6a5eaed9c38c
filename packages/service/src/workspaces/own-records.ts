import { type RawBuilder, sql } from "kysely";
import type { Actor, Caller } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { membersOf } from "./members.js";

// Records name a member by id and outlast them. A newcomer may be given that id, so what is older than the
// member is someone else's.

/** When the member joined, for a query. Times of records are kept to the millisecond. */
export function joinedAt(workspaceId: string, memberId: string): RawBuilder<string> {
  return sql`(select date_trunc('milliseconds', created_at) from members
    where workspace_id = ${workspaceId} and id = ${memberId})`;
}

export async function isAuthorOf(
  service: Service,
  caller: Caller,
  { author, created_at }: { author: Actor; created_at: string },
): Promise<boolean> {
  if (author.id !== caller.id) return false;
  const member = (await membersOf(service, caller.workspace_id)).get(caller.id);
  return member === undefined || Date.parse(member.created_at) <= Date.parse(created_at);
}
