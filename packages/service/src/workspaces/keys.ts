import { randomUUID } from "node:crypto";
import { SourceSchema } from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";
import { sql } from "kysely";
import { type Changer, recordChange } from "../changes/record-change.js";
import { isForeignKeyViolation, json } from "../database/index.js";
import { Id, Input, invalid, Name, Nullable, notFound, Timestamp } from "../requests/index.js";
import { changeWorkspace, inTransaction, type Service } from "../runtime/index.js";
import { keyUsesOf } from "./key-uses.js";
import { hashToken, newToken } from "./tokens.js";

const callsOnlyAs = (what: string): object => ({
  minItems: 1,
  maxItems: 1000,
  description: `The ${what} that the key calls as, and vouches for. It calls as no other.`,
});
const agents = Nullable(Type.Array(Id, callsOnlyAs("agents")));
const sources = Nullable(Type.Array(SourceSchema, callsOnlyAs("sources")));

const read_only = Type.Boolean({ description: "The key reads and previews, and changes nothing." });

export const Key = Type.Object({
  id: Type.String(),
  name: Type.String(),
  member_id: Nullable(Type.String({ description: "Null for a service's key." })),
  hint: Type.String({
    description: "The key's last four characters. Empty for one that the operator chose.",
  }),
  agents,
  sources,
  read_only,
  created_at: Timestamp,
  expires_at: Nullable(Timestamp),
  last_used_at: Nullable({ ...Timestamp, description: "To within a minute." }),
  revoked_at: Nullable(Timestamp),
});
export type Key = Static<typeof Key>;

export const CreatedKey = Type.Object({
  ...Key.properties,
  key: Type.String({ description: "Shown only in this reply." }),
});
export type CreatedKey = Static<typeof CreatedKey>;

export const NewKey = Input({
  name: Name,
  member_id: Type.Optional(
    Nullable({ ...Id, description: "Whose key it is. Leave it out for a service's key." }),
  ),
  agents: Type.Optional(agents),
  sources: Type.Optional(sources),
  read_only: Type.Optional(read_only),
  expires_at: Type.Optional(Nullable(Timestamp)),
});
export type NewKey = Static<typeof NewKey>;

const CHOSEN = ["id", "name", "member_id", "agents", "sources", "read_only", "expires_at"] as const;
const SHOWN = [...CHOSEN, "hint", "created_at", "last_used_at", "revoked_at"] as const;

export async function listKeys(service: Service, workspaceId: string): Promise<Key[]> {
  await keyUsesOf(service).written();
  return service.db
    .selectFrom("keys")
    .select(SHOWN)
    .where("workspace_id", "=", workspaceId)
    .orderBy("created_at", "desc")
    .execute();
}

/** `chosen` is the value of RULEBENCH_ADMIN_KEY. Every other key is made here. */
export function createKey(outer: Service, by: Changer, input: NewKey, chosen?: string): Promise<CreatedKey> {
  const { workspace_id } = by;
  const { member_id = null, expires_at = null } = input;
  const key = chosen ?? newToken("rbk");
  return inTransaction(outer, async (service) => {
    if (expires_at && !(Date.parse(expires_at) > Date.now()))
      throw invalid("expires_at", "Must be in the future.");
    const stored = await service.db
      .insertInto("keys")
      .values({
        id: randomUUID(),
        workspace_id,
        member_id,
        name: input.name,
        hash: hashToken(key),
        hint: chosen ? "" : key.slice(-4),
        agents: input.agents ? json([...new Set(input.agents)]) : null,
        sources: input.sources ? json([...new Set(input.sources)]) : null,
        read_only: input.read_only ?? false,
        expires_at: expires_at && new Date(expires_at),
        from_setting: chosen !== undefined,
      })
      .returning(SHOWN)
      .executeTakeFirstOrThrow()
      .catch((error: unknown) => {
        if (!isForeignKeyViolation(error)) throw error;
        throw invalid("member_id", `There is no member ${JSON.stringify(member_id)} in this workspace.`);
      });
    await recordChange(service, by, { kind: "key", target: stored, after: { ...stored, hint: null } });
    return { ...stored, key };
  });
}

/** Browsers that signed in with the key are signed out of this workspace too. */
export function revokeKey(outer: Service, by: Changer, id: string): Promise<void> {
  const { workspace_id } = by;
  return changeWorkspace(outer, workspace_id, async (service) => {
    const { db } = service;
    const { revoked_at, ...before } = await db
      .selectFrom("keys")
      .select([...CHOSEN, "revoked_at"])
      .where((eb) => eb.and({ workspace_id, id }))
      .executeTakeFirstOrThrow(() => notFound("key", id));
    if (revoked_at) return;
    await db.updateTable("keys").set({ revoked_at: sql`now()` }).where("id", "=", id).execute();
    await db.deleteFrom("sessions").where("key_id", "=", id).execute();
    await recordChange(service, by, { kind: "key", target: before, before });
  });
}
