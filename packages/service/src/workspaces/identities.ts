import { sql } from "kysely";
import { invalid, ServiceError } from "../requests/index.js";
import type { Service } from "../runtime/index.js";

/** Says who a member is at the sign-on provider. Their earlier identity is kept, and is nobody's. */
export async function setSubject(
  { db, settings }: Service,
  workspace_id: string,
  member_id: string,
  subject: string | null,
): Promise<void> {
  const issuer = settings.signOn?.issuer;
  if (!issuer)
    throw invalid("subject", "Single sign-on is not set up. The operator can set RULEBENCH_OIDC_ISSUER.");
  await db
    .updateTable("identities")
    .set({ member_id: null })
    .where((eb) => eb.and({ workspace_id, issuer, member_id }))
    .execute();
  if (subject === null) return;
  await db
    .insertInto("identities")
    .values({ workspace_id, issuer, subject, member_id })
    .onConflict((conflict) =>
      conflict
        .columns(["workspace_id", "issuer", "subject"])
        .doUpdateSet({ member_id })
        .where("identities.member_id", "is", null),
    )
    .returning("subject")
    .executeTakeFirstOrThrow(
      () => new ServiceError("conflict", "That account at the provider is another member's."),
    );
}

/** The one workspace that the provider's people belong to, if there is a provider and that workspace exists. */
export async function findSignOnWorkspace({
  db,
  settings: { signOn },
}: Service): Promise<string | undefined> {
  if (!signOn) return undefined;
  const isIt = signOn.workspaceId ? sql<boolean>`id = ${signOn.workspaceId}` : sql<boolean>`is_first`;
  return (await db.selectFrom("workspaces").select("id").where(isIt).executeTakeFirst())?.id;
}
