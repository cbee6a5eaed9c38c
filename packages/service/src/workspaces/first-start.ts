import { operatorIn } from "../changes/record-change.js";
import { inTransaction, type Service } from "../runtime/index.js";
import { createKey, revokeKey } from "./keys.js";
import { createSignInLink } from "./sign-in.js";
import { hashToken } from "./tokens.js";
import { createWorkspace, lockWorkspaceList } from "./workspaces.js";

export interface FirstStart {
  readonly signInPath: string;
  /** Absent when the operator chose the key. */
  readonly madeKey: string | undefined;
}

export interface Admin {
  readonly workspace_id: string;
  readonly workspace_name: string;
  readonly id: string;
  readonly name: string;
}

/** Makes the first workspace and its admin on an empty database. Of several processes, one does so. */
export function ensureFirstWorkspace(outer: Service): Promise<FirstStart | undefined> {
  return inTransaction(outer, async (service) => {
    await lockWorkspaceList(service);
    const { adminKey } = service.settings;
    const [firstAdmin] = await listAdmins(service);
    if (firstAdmin) {
      if (adminKey) await adoptAdminKey(service, firstAdmin, adminKey);
      return undefined;
    }
    const { workspace, member, key } = await createWorkspace(
      service,
      "My workspace",
      { id: "admin", name: "Admin" },
      { chosenKey: adminKey, byOperator: true },
    );
    const link = await createSignInLink(service, operatorIn(workspace.id), member.id);
    return { signInPath: link.path, madeKey: adminKey ? undefined : key };
  });
}

/** The admins of every workspace, oldest first. For the operator alone: no route reaches it. */
export function listAdmins({ db }: Service): Promise<Admin[]> {
  return db
    .selectFrom("members")
    .innerJoin("workspaces", "workspaces.id", "members.workspace_id")
    .select(["workspace_id", "workspaces.name as workspace_name", "members.id", "members.name"])
    .where("role", "=", "admin")
    .orderBy("workspaces.created_at")
    .orderBy("members.created_at")
    .execute();
}

/** A new value of the setting replaces its earlier one. A value that was revoked stays revoked. */
async function adoptAdminKey(service: Service, admin: Admin, adminKey: string): Promise<void> {
  const keys = service.db.selectFrom("keys").select(["id", "workspace_id"]);
  if (await keys.where("hash", "=", hashToken(adminKey)).executeTakeFirst()) return;
  for (const earlier of await keys.where("from_setting", "=", true).execute()) {
    await revokeKey(service, operatorIn(earlier.workspace_id), earlier.id);
  }
  await createKey(
    service,
    operatorIn(admin.workspace_id),
    { name: "RULEBENCH_ADMIN_KEY", member_id: admin.id },
    adminKey,
  );
}
