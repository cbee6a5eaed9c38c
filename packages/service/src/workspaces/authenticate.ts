import { type Caller, ServiceError, withKey } from "../requests/index.js";
import { cachedPerWorkspace, perService, type Service } from "../runtime/index.js";
import { keyUsesOf } from "./key-uses.js";
import { hashToken } from "./tokens.js";

// Both hold only keys that exist, so guessing cannot make them grow.
const workspaceByHashOf = perService(() => new Map<string, string>());
const callersOf = cachedPerWorkspace(() => new Map<string, Caller>());

async function readCaller({ db }: Service, hash: string): Promise<Caller | undefined> {
  const row = await db
    .selectFrom("keys")
    .leftJoin("members", (join) =>
      join.onRef("members.workspace_id", "=", "keys.workspace_id").onRef("members.id", "=", "keys.member_id"),
    )
    .selectAll("keys")
    .select(["role", "members.name as member_name"])
    .where("hash", "=", hash)
    .executeTakeFirst();
  if (!row) return undefined;
  if (row.revoked_at) throw new ServiceError("unauthenticated", "This key has been revoked.");
  return {
    workspace_id: row.workspace_id,
    id: row.member_id ?? row.id,
    name: row.member_name ?? row.name,
    role: row.role ?? "service",
    key_id: row.id,
    key_agents: row.agents,
    key_sources: row.sources,
    key_is_read_only: row.read_only,
    key_expires_at: row.expires_at ? Date.parse(row.expires_at) : undefined,
  };
}

/** Undefined if there never was such a key. */
export async function callerOfKey(service: Service, key: string): Promise<Caller | undefined> {
  const hash = hashToken(key);
  const workspaceId = workspaceByHashOf(service).get(hash);
  // Taken before the query, so that a change made meanwhile drops what is stored below.
  const callers = workspaceId === undefined ? undefined : await callersOf(service, workspaceId);
  let caller = callers?.get(hash);
  if (!caller) {
    const stored = await readCaller(service, hash);
    if (!stored) return undefined;
    caller = withKey(stored, key);
    workspaceByHashOf(service).set(hash, caller.workspace_id);
    callers?.set(hash, caller);
  }
  const now = Date.now();
  if (caller.key_expires_at !== undefined && caller.key_expires_at <= now)
    throw new ServiceError(
      "unauthenticated",
      `This key expired at ${new Date(caller.key_expires_at).toISOString()}.`,
    );
  keyUsesOf(service).note(caller.key_id as string, now);
  return caller;
}

export const unknownKey = (): ServiceError => new ServiceError("unauthenticated", "This key is not known.");

export async function authenticateKey(service: Service, key: string): Promise<Caller> {
  const caller = await callerOfKey(service, key);
  if (!caller) throw unknownKey();
  return caller;
}

export function requireWritingKey({ key_is_read_only }: Caller): void {
  if (key_is_read_only) throw new ServiceError("forbidden", "This key may only read and preview.");
}
