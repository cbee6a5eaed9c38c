import { type RawBuilder, sql } from "kysely";
import { invalid } from "../requests/index.js";
import type { Service } from "../runtime/index.js";

/** Replaces the groups that a member is in. Each that they join or leave gets a new revision. */
export async function setGroupsOfMember(
  { db }: Service,
  workspaceId: string,
  memberId: string,
  groups: readonly string[],
): Promise<void> {
  const known = await db
    .selectFrom("groups")
    .select("name")
    .where("workspace_id", "=", workspaceId)
    .execute();
  refuseUnknown(
    "groups",
    "group",
    groups,
    known.map(({ name }) => name),
  );
  const before = await db
    .deleteFrom("group_members")
    .where("workspace_id", "=", workspaceId)
    .where("member_id", "=", memberId)
    .returning("group_name as key")
    .execute();
  const rows = [...new Set(groups)].map((group_name) => ({
    workspace_id: workspaceId,
    member_id: memberId,
    group_name,
  }));
  if (rows.length > 0) await db.insertInto("group_members").values(rows).execute();
  await db
    .updateTable("groups")
    .set({ revision: sql`revision + 1` })
    .where("workspace_id", "=", workspaceId)
    .where("name", "=", anyChanged(before, groups))
    .execute();
}

/** Replaces the members of a group. Each who joins or leaves gets a new revision. */
export async function setMembersOfGroup(
  { db }: Service,
  workspaceId: string,
  groupName: string,
  memberIds: readonly string[],
): Promise<void> {
  const known = await db.selectFrom("members").select("id").where("workspace_id", "=", workspaceId).execute();
  refuseUnknown(
    "member_ids",
    "member",
    memberIds,
    known.map(({ id }) => id),
  );
  const before = await db
    .deleteFrom("group_members")
    .where("workspace_id", "=", workspaceId)
    .where("group_name", "=", groupName)
    .returning("member_id as key")
    .execute();
  const rows = [...new Set(memberIds)].map((member_id) => ({
    workspace_id: workspaceId,
    member_id,
    group_name: groupName,
  }));
  if (rows.length > 0) await db.insertInto("group_members").values(rows).execute();
  await db
    .updateTable("members")
    .set({ revision: sql`revision + 1` })
    .where("workspace_id", "=", workspaceId)
    .where("id", "=", anyChanged(before, memberIds))
    .execute();
}

function anyChanged(rows: readonly { key: string }[], keys: readonly string[]): RawBuilder<string> {
  const [before, after] = [new Set(rows.map(({ key }) => key)), new Set(keys)];
  return sql`any(${[...before, ...after].filter((key) => before.has(key) !== after.has(key))}::text[])`;
}

function refuseUnknown(
  field: string,
  thing: string,
  given: readonly string[],
  known: readonly string[],
): void {
  const names = new Set(known);
  const index = given.findIndex((name) => !names.has(name));
  if (index >= 0) {
    throw invalid(
      `${field}[${index}]`,
      `There is no ${thing} ${JSON.stringify(given[index])} in this workspace.`,
    );
  }
}
