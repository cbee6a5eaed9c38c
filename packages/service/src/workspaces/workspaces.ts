import { randomUUID } from "node:crypto";
import { type Static, Type } from "@sinclair/typebox";
import { sql } from "kysely";
import { type Changer, operatorIn, recordChange } from "../changes/record-change.js";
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
import { findSignOnWorkspace } from "./identities.js";
import { createKey } from "./keys.js";
import { createMember, getMember, Member } from "./members.js";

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
  has_sign_on: Type.Boolean({ description: "Whether single sign-on leads to this workspace." }),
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
  const has_sign_on = (await findSignOnWorkspace(service)) === workspace_id;
  return {
    id,
    name,
    role,
    groups,
    attributes,
    workspace: await getWorkspace(service, workspace_id),
    has_sign_on,
  };
}

export function createWorkspace(
  outer: Service,
  name: string,
  admin: Pick<Member, "id" | "name">,
  { chosenKey, byOperator }: { chosenKey?: string; byOperator?: boolean } = {},
): Promise<CreatedWorkspace> {
  return inTransaction(outer, async (service) => {
    const id = randomUUID();
    await service.db.insertInto("workspaces").values({ id, name }).execute();
    const by: Changer = byOperator ? operatorIn(id) : { ...admin, workspace_id: id, role: "admin" };
    const member = await createMember(service, by, { ...admin, role: "admin" });
    const { key } = await createKey(
      service,
      by,
      { name: "First admin key", member_id: member.id },
      chosenKey,
    );
    return { workspace: await getWorkspace(service, id), member, key };
  });
}

export function updateWorkspace(outer: Service, by: Changer, change: WorkspaceChange): Promise<Workspace> {
  const id = by.workspace_id;
  return changeWorkspace(outer, id, async (service) => {
    const before = await getWorkspace(service, id);
    const revision = nextRevision(before, change.revision);
    await service.db
      .updateTable("workspaces")
      .set({ ...change, revision })
      .where("id", "=", id)
      .execute();
    const after = await getWorkspace(service, id);
    await recordChange(service, by, { kind: "settings", target: { id, name: "Workspace" }, before, after });
    return after;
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
