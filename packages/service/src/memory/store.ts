import type { MemoryStore } from "@rulebench/policy-core";
import { sql } from "kysely";
import { inTransaction, type Service } from "../runtime/index.js";
import { placeIdOf } from "./ids.js";
import { readPlaces } from "./reading.js";
import { writeChanges } from "./writing.js";

/** They are taken in one order, so that two transactions cannot wait for each other. */
export async function holdPlaces(
  { db }: Service,
  workspaceId: string,
  ids: readonly string[],
): Promise<void> {
  if (!db.isTransaction) throw new Error("Places are held for the length of a transaction.");
  const names = ids.map((id) => workspaceId + id).sort();
  await sql`select count(pg_advisory_xact_lock(hashtextextended(name, 0))) from unnest(${names}::text[]) as name`.execute(
    db,
  );
}

/** A workspace's memory. `exclusively` needs a service in a transaction, and holds the places until that ends. */
export function databaseMemory(service: Service, workspaceId: string): MemoryStore {
  return {
    read: (reads, now) => readPlaces(service, workspaceId, reads, { now, listsCalls: true }),
    write: (changes, now) =>
      inTransaction(service, (inside) => writeChanges(inside, workspaceId, changes, now)),
    async exclusively(places, work) {
      await holdPlaces(service, workspaceId, places.map(placeIdOf));
      return work();
    },
  };
}
