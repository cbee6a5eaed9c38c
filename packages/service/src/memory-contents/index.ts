// What an admin can see of memory, and reset.
import { amountOf, type Memory } from "@rulebench/policy-core";
import { type Static, Type } from "@sinclair/typebox";
import { workspacePolicyOf } from "../deciding/index.js";
import { databaseMemory, hiderOf } from "../memory/index.js";
import { Id, Input, Nullable, notFound, Timestamp } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { containing } from "../tool-history/reading.js";

const ENTRIES_SHOWN = 200;
const text = Type.Optional(Type.String());

export const MemoryPlace = Type.Object({
  id: Type.String(),
  name: Type.String({ description: "The memory's name." }),
  user: text,
  session: text,
  agent: text,
  used_at: Timestamp,
});
export type MemoryPlace = Static<typeof MemoryPlace>;

export const MemoryQuery = Input({
  name: Type.Optional(Id),
  search: Type.Optional({ ...Id, description: "Part of a user's, a session's or an agent's id." }),
  cursor: Type.Optional(Id),
  limit: Type.Integer({ minimum: 1, maximum: 1000, default: 50 }),
});

export const MemoryPage = Type.Object({
  items: Type.Array(MemoryPlace),
  next_cursor: Nullable(Type.String()),
});

export const MemoryContents = Type.Object({
  ...MemoryPlace.properties,
  is_full: Type.Boolean({ description: "It went past its limit of size, and is unknown." }),
  count: Type.Integer({ description: `How many entries it has. The last ${ENTRIES_SHOWN} are given.` }),
  entries: Type.Array(
    Type.Object({
      key: Nullable(
        Type.String({ description: "The key of `by`, or a collected text. Null if it could not be read." }),
      ),
      value: Type.Optional(
        Type.Unknown({ description: "With its secrets masked. Absent where it is unknown." }),
      ),
      calls: Type.Integer(),
    }),
  ),
});

interface Row {
  id: string;
  name: string;
  scope: string;
  used_at: number;
}

function placeOf({ id, name, scope, used_at }: Row, memory: Memory | undefined): MemoryPlace {
  const [first, session] = JSON.parse(scope) as string[];
  return {
    id,
    name,
    [memory?.per === "agent" ? "agent" : "user"]: first,
    session,
    used_at: new Date(used_at).toISOString(),
  };
}

export async function listMemory(
  service: Service,
  workspaceId: string,
  { name, search, cursor, limit }: Static<typeof MemoryQuery>,
): Promise<Static<typeof MemoryPage>> {
  const { policy } = await workspacePolicyOf(service, workspaceId);
  let query = service.db
    .selectFrom("memory_places")
    .select(["id", "name", "scope", "used_at"])
    .where("workspace_id", "=", workspaceId);
  if (name) query = query.where("name", "=", name);
  if (search) query = query.where("scope", "ilike", containing(JSON.stringify(search).slice(1, -1)));
  if (cursor) query = query.where("id", ">", cursor);
  const rows = await query
    .orderBy("id")
    .limit(limit + 1)
    .execute();
  const items = rows.slice(0, limit).map((row) => placeOf(row, policy.memory?.memories.get(row.name)));
  return { items, next_cursor: rows.length > limit ? (items.at(-1)?.id ?? null) : null };
}

export async function getMemory(
  service: Service,
  workspaceId: string,
  id: string,
): Promise<Static<typeof MemoryContents>> {
  const { policy, maskedPaths } = await workspacePolicyOf(service, workspaceId);
  const row = await service.db
    .selectFrom("memory_places")
    .select(["id", "name", "scope", "used_at"])
    .where((eb) => eb.and({ workspace_id: workspaceId, id }))
    .executeTakeFirst();
  const memory = row && policy.memory?.memories.get(row.name);
  if (!row || !memory) throw notFound("memory", id);

  const [held = {}] = await databaseMemory(service, workspaceId).read(
    [{ place: { memory, scope: row.scope } }],
    Date.now(),
  );
  const { totals = [], values = [] } = held;
  const shown = { totals: totals.slice(-ENTRIES_SHOWN), values: values.slice(-ENTRIES_SHOWN) };
  const hide = hiderOf([{ memory, held: shown }], maskedPaths);
  const entries = [
    ...shown.totals.map(({ key, millionths, calls, unknown }) => ({
      key: hide(key),
      value: unknown > 0 ? undefined : amountOf(millionths),
      calls,
    })),
    ...shown.values.map(({ key, value }) => ({ key: hide(key), value: hide(value), calls: 1 })),
  ];
  return {
    ...placeOf(row, memory),
    is_full: held.isFull ?? false,
    count: totals.length + values.length,
    entries,
  };
}

/** Empties one memory for one session, user or agent. */
export async function resetMemory({ db }: Service, workspaceId: string, id: string): Promise<void> {
  const { numDeletedRows } = await db
    .deleteFrom("memory_places")
    .where((eb) => eb.and({ workspace_id: workspaceId, id }))
    .executeTakeFirstOrThrow();
  if (numDeletedRows === 0n) throw notFound("memory", id);
}
