import { type Static, Type } from "@sinclair/typebox";
import { sql } from "kysely";
import { type Changer, recordChange } from "../changes/record-change.js";
import {
  BaseRevision,
  Id,
  Input,
  nextRevision,
  notFound,
  Revision,
  ServiceError,
  Timestamp,
} from "../requests/index.js";
import { changeWorkspace, type Service } from "../runtime/index.js";
import { SubjectName } from "./members.js";
import { setMembersOfGroup } from "./memberships.js";

export const Group = Type.Object({
  name: Type.String({
    description: "What rules call the group. It cannot be changed, as that would change what they mean.",
  }),
  description: Type.String(),
  member_ids: Type.Array(Type.String()),
  revision: Revision,
  created_at: Timestamp,
});
export type Group = Static<typeof Group>;

const GROUP_FIELDS = {
  description: Type.Optional(Type.String({ maxLength: 2000 })),
  member_ids: Type.Optional(Type.Array(Id, { maxItems: 10_000 })),
};

export const GroupChange = Input({ ...GROUP_FIELDS, revision: BaseRevision });
export type GroupChange = Static<typeof GroupChange>;

export const NewGroup = Input({ name: SubjectName, ...GROUP_FIELDS });
export type NewGroup = Static<typeof NewGroup>;

export function listGroups({ db }: Service, workspaceId: string, name?: string): Promise<Group[]> {
  return db
    .selectFrom("groups")
    .leftJoin("group_members", (join) =>
      join.onRef("group_members.workspace_id", "=", "groups.workspace_id").onRef("group_name", "=", "name"),
    )
    .select(["name", "description", "revision", "created_at"])
    .select(sql<string[]>`array_remove(array_agg(member_id order by member_id), null)`.as("member_ids"))
    .where("groups.workspace_id", "=", workspaceId)
    .$if(name !== undefined, (query) => query.where("name", "=", name ?? ""))
    .groupBy(["groups.workspace_id", "name"])
    .orderBy(sql`lower(name)`)
    .execute();
}

async function getGroup(service: Service, workspaceId: string, name: string): Promise<Group> {
  const [group] = await listGroups(service, workspaceId, name);
  if (!group) throw notFound("group", name);
  return group;
}

const changeOf = (name: string) => ({ kind: "group", target: { id: name, name } }) as const;

export function createGroup(outer: Service, by: Changer, input: NewGroup): Promise<Group> {
  const workspaceId = by.workspace_id;
  return changeWorkspace(outer, workspaceId, async (service) => {
    const created = await service.db
      .insertInto("groups")
      .values({ workspace_id: workspaceId, name: input.name, description: input.description ?? "" })
      .onConflict((conflict) => conflict.doNothing())
      .returning("name")
      .executeTakeFirst();
    if (!created)
      throw new ServiceError("conflict", `There is already a group ${JSON.stringify(input.name)}.`);
    if (input.member_ids) await setMembersOfGroup(service, workspaceId, input.name, input.member_ids);
    const after = await getGroup(service, workspaceId, input.name);
    await recordChange(service, by, { ...changeOf(input.name), after });
    return after;
  });
}

export function updateGroup(outer: Service, by: Changer, name: string, change: GroupChange): Promise<Group> {
  const workspaceId = by.workspace_id;
  return changeWorkspace(outer, workspaceId, async (service) => {
    const group = await getGroup(service, workspaceId, name);
    await service.db
      .updateTable("groups")
      .set({ description: change.description, revision: nextRevision(group, change.revision) })
      .where("workspace_id", "=", workspaceId)
      .where("name", "=", name)
      .execute();
    if (change.member_ids) await setMembersOfGroup(service, workspaceId, name, change.member_ids);
    const after = await getGroup(service, workspaceId, name);
    await recordChange(service, by, { ...changeOf(name), before: group, after });
    return after;
  });
}

export function removeGroup(outer: Service, by: Changer, name: string): Promise<void> {
  const workspaceId = by.workspace_id;
  return changeWorkspace(outer, workspaceId, async (service) => {
    await recordChange(service, by, {
      ...changeOf(name),
      before: await getGroup(service, workspaceId, name),
    });
    await service.db
      .deleteFrom("groups")
      .where("workspace_id", "=", workspaceId)
      .where("name", "=", name)
      .execute();
  });
}
