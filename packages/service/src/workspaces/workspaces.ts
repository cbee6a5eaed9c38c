import { randomUUID } from "node:crypto";
import { type Static, Type } from "@sinclair/typebox";
import { sql } from "kysely";
import { allowLongWork } from "../database/index.js";
import {
  BaseRevision,
  type Caller,
  Input,
  invalid,
  Name,
  nextRevision,
  OneOf,
  Revision,
  ServiceError,
  Timestamp,
} from "../requests/index.js";
import { changeWorkspace, inTransaction, type Service } from "../runtime/index.js";
import { createKey } from "./keys.js";
import { createMember, getMember, Member, type NewMember } from "./members.js";

export const Workspace = Type.Object({
  id: Type.String(),
  name: Type.String(),
  mocks_enabled: Type.Boolean({ description: "Whether agents have tool mocks and a tool policy." }),
  revision: Revision,
  created_at: Timestamp,
});
export type Workspace = Static<typeof Workspace>;

export const WorkspaceChange = Input({
  name: Type.Optional(Name),
  mocks_enabled: Type.Optional(Type.Boolean()),
  revision: BaseRevision,
});
export type WorkspaceChange = Static<typeof WorkspaceChange>;

export const CreatedWorkspace = Type.Object({
  workspace: Workspace,
  member: Member,
  key: Type.String({ description: "The new admin's key, shown only in this reply." }),
});
export type CreatedWorkspace = Static<typeof CreatedWorkspace>;

export const Me = Type.Object({
  id: Type.String(),
  name: Type.String(),
  role: OneOf(["admin", "member", "service"]),
  groups: Member.properties.groups,
  attributes: Member.properties.attributes,
  workspace: Workspace,
});
export type Me = Static<typeof Me>;

export function getWorkspace({ db }: Service, id: string): Promise<Workspace> {
  return db
    .selectFrom("workspaces")
    .select(["id", "name", "mocks_enabled", "revision", "created_at"])
    .where("id", "=", id)
    .executeTakeFirstOrThrow(() => new ServiceError("not_found", "This workspace has been deleted."));
}

export async function describeCaller(
  service: Service,
  { workspace_id, id, name, role }: Caller,
): Promise<Me> {
  const { groups, attributes } =
    role === "service" ? { groups: [], attributes: {} } : await getMember(service, workspace_id, id);
  return { id, name, role, groups, attributes, workspace: await getWorkspace(service, workspace_id) };
}

export function createWorkspace(
  outer: Service,
  name: string,
  admin: Omit<NewMember, "role" | "groups">,
  chosenKey?: string,
): Promise<CreatedWorkspace> {
  return inTransaction(outer, async (service) => {
    const id = randomUUID();
    await service.db.insertInto("workspaces").values({ id, name }).execute();
    const member = await createMember(service, id, { ...admin, role: "admin" });
    const { key } = await createKey(
      service,
      id,
      { name: "First admin key", member_id: member.id },
      chosenKey,
    );
    return { workspace: await getWorkspace(service, id), member, key };
  });
}

export function updateWorkspace(outer: Service, id: string, change: WorkspaceChange): Promise<Workspace> {
  return changeWorkspace(outer, id, async (service) => {
    const revision = nextRevision(await getWorkspace(service, id), change.revision);
    await service.db
      .updateTable("workspaces")
      .set({ ...change, revision })
      .where("id", "=", id)
      .execute();
    return getWorkspace(service, id);
  });
}

/** Makes processes take turns at what depends on which workspaces exist, until the transaction ends. */
export async function lockWorkspaceList({ db }: Service): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('rulebench workspaces'))`.execute(db);
}

/** Deletes the workspace with all that it holds. Its name is asked for, against a slip. */
export function deleteWorkspace(outer: Service, id: string, name: string): Promise<void> {
  return changeWorkspace(outer, id, async (service) => {
    await lockWorkspaceList(service);
    if ((await getWorkspace(service, id)).name !== name)
      throw invalid("name", "This is not the workspace's name.");
    const other = await service.db
      .selectFrom("workspaces")
      .select("id")
      .where("id", "!=", id)
      .limit(1)
      .executeTakeFirst();
    if (!other)
      throw new ServiceError("conflict", "The last workspace cannot be deleted. Create another first.");
    await allowLongWork(service.db);
    await service.db.deleteFrom("workspaces").where("id", "=", id).execute();
  });
}
