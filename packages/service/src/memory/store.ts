import type { MemoryStore } from "@rulebench/policy-core";
import { sql } from "kysely";
import { inTransaction, type Service } from "../runtime/index.js";
import { placeIdOf } from "./ids.js";
import { readPlace } from "./reading.js";
import { writeChanges } from "./writing.js";

/** A workspace's memory. `exclusively` needs a service in a transaction, and holds the places until that ends. */
export function databaseMemory(service: Service, workspaceId: string): MemoryStore {
  return {
    read: (reads, now) => Promise.all(reads.map((read) => readPlace(service, workspaceId, read, now))),
    write: (changes, now) =>
      inTransaction(service, (inside) => writeChanges(inside, workspaceId, changes, now)),
    async exclusively(places, work) {
      if (!service.db.isTransaction) throw new Error("Places are held for the length of a transaction.");
      const names = places.map((place) => workspaceId + placeIdOf(place)).sort();
      await sql`select pg_advisory_xact_lock(hashtextextended(name, 0)) from unnest(${names}::text[]) as name`.execute(
        service.db,
      );
      return work();
    },
  };
}
