import { randomUUID } from "node:crypto";
import { SourceSchema } from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";
import { sql } from "kysely";
import { isForeignKeyViolation, json } from "../database/index.js";
import {
  type Caller,
  Id,
  Input,
  invalid,
  Name,
  Nullable,
  notFound,
  ServiceError,
  Timestamp,
} from "../requests/index.js";
import { cachedPerWorkspace, changeWorkspace, perService, type Service } from "../runtime/index.js";
import { hashToken, newToken } from "./tokens.js";

const callsOnlyAs = (what: string): object => ({
  minItems: 1,
  maxItems: 1000,
  description: `The ${what} that the key calls as, and vouches for. It calls as no other.`,
});
const agents = Nullable(Type.Array(Id, callsOnlyAs("agents")));
const sources = Nullable(Type.Array(SourceSchema, callsOnlyAs("sources")));

export const Key = Type.Object({
  id: Type.String(),
  name: Type.String(),
  member_id: Nullable(Type.String({ description: "Null for a service's key." })),
  hint: Type.String({
    description: "The key's last four characters. Empty for one that the operator chose.",
  }),
  agents,
  sources,
  created_at: Timestamp,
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
});
export type NewKey = Static<typeof NewKey>;

const SHOWN = ["id", "name", "member_id", "hint", "agents", "sources", "created_at", "revoked_at"] as const;

export function listKeys({ db }: Service, workspaceId: string): Promise<Key[]> {
  return db
    .selectFrom("keys")
    .select(SHOWN)
    .where("workspace_id", "=", workspaceId)
    .orderBy("created_at", "desc")
    .execute();
}

/** `chosen` is the value of RULEBENCH_ADMIN_KEY. Every other key is made here. */
export async function createKey(
  { db }: Service,
  workspaceId: string,
  input: NewKey,
  chosen?: string,
): Promise<CreatedKey> {
  const key = chosen ?? newToken("rbk");
  try {
    const stored = await db
      .insertInto("keys")
      .values({
        id: randomUUID(),
        workspace_id: workspaceId,
        member_id: input.member_id ?? null,
        name: input.name,
        hash: hashToken(key),
        hint: chosen ? "" : key.slice(-4),
        agents: input.agents ? json([...new Set(input.agents)]) : null,
        sources: input.sources ? json([...new Set(input.sources)]) : null,
        from_setting: chosen !== undefined,
      })
      .returning(SHOWN)
      .executeTakeFirstOrThrow();
    return { ...stored, key };
  } catch (error) {
    if (!isForeignKeyViolation(error)) throw error;
    throw invalid("member_id", `There is no member ${JSON.stringify(input.member_id)} in this workspace.`);
  }
}

/** Browsers that signed in with the key are signed out of this workspace too. */
export function revokeKey(outer: Service, workspaceId: string, id: string): Promise<void> {
  return changeWorkspace(outer, workspaceId, async ({ db }) => {
    const revoked = await db
      .updateTable("keys")
      .set({ revoked_at: sql`coalesce(revoked_at, now())` })
      .where("workspace_id", "=", workspaceId)
      .where("id", "=", id)
      .executeTakeFirst();
    if (revoked.numUpdatedRows === 0n) throw notFound("key", id);
    await db.deleteFrom("sessions").where("key_id", "=", id).execute();
  });
}

// Both hold only keys that exist, so guessing cannot make them grow.
const workspaceByHashOf = perService(() => new Map<string, string>());
const callersOf = cachedPerWorkspace(() => new Map<string, Caller>());

export async function authenticateKey(service: Service, key: string): Promise<Caller> {
  const hash = hashToken(key);
  const workspaceId = workspaceByHashOf(service).get(hash);
  // Taken before the query, so that a change made meanwhile drops what is stored below.
  const callers = workspaceId === undefined ? undefined : await callersOf(service, workspaceId);
  const known = callers?.get(hash);
  if (known) return known;

  const row = await service.db
    .selectFrom("keys")
    .leftJoin("members", (join) =>
      join.onRef("members.workspace_id", "=", "keys.workspace_id").onRef("members.id", "=", "keys.member_id"),
    )
    .select([
      "keys.id",
      "keys.workspace_id",
      "keys.name",
      "member_id",
      "agents",
      "sources",
      "revoked_at",
      "role",
      "members.name as member_name",
    ])
    .where("hash", "=", hash)
    .executeTakeFirst();
  if (!row) throw new ServiceError("unauthenticated", "This key is not known.");
  if (row.revoked_at) throw new ServiceError("unauthenticated", "This key has been revoked.");

  const caller: Caller = {
    workspace_id: row.workspace_id,
    id: row.member_id ?? row.id,
    name: row.member_name ?? row.name,
    role: row.role ?? "service",
    key_id: row.id,
    key_agents: row.agents,
    key_sources: row.sources,
  };
  workspaceByHashOf(service).set(hash, row.workspace_id);
  callers?.set(hash, caller);
  return caller;
}
