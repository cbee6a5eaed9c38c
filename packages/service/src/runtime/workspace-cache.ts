import { ServiceError } from "../requests/errors.js";
import { inTransaction, perService, type Service } from "./service.js";

/** How long a process trusts what it holds before asking the database whether the workspace changed. */
const LEASE_MS = 500;
/** A workspace that is not used from one such period to the next leaves the cache. */
const IDLE_MS = 5 * 60_000;

type Loader<Value> = (service: Service, workspaceId: string) => Value | Promise<Value>;

interface Generation {
  readonly epoch: number;
  readonly values: Map<Loader<unknown>, Promise<unknown>>;
}

interface Lease {
  expiresAt: number;
  readonly generation: Promise<Generation>;
}

interface Entry {
  lease?: Lease;
  wasUsed: boolean;
}

const entriesOf = perService(() => new Map<string, Entry>());

/**
 * Runs a write to anything that `cachedPerWorkspace` holds. It shows in this process at once, and in
 * every other within the lease. Such writes to one workspace take turns, so checks inside cannot race.
 */
export function changeWorkspace<Result>(
  service: Service,
  workspaceId: string,
  work: (service: Service) => Promise<Result>,
): Promise<Result> {
  return inTransaction(service, async (transaction) => {
    const changed = await transaction.db
      .updateTable("workspaces")
      .set((eb) => ({ epoch: eb("epoch", "+", 1) }))
      .where("id", "=", workspaceId)
      .executeTakeFirst();
    if (changed.numUpdatedRows === 0n) throw workspaceIsGone();
    const entry = entryOf(service, workspaceId);
    // A commit whose answer is lost has no `afterCommit`, so the next read asks in any case.
    if (entry.lease) entry.lease.expiresAt = 0;
    transaction.afterCommit(() => {
      entryOf(service, workspaceId).lease = undefined;
    });
    return work(transaction);
  });
}

/**
 * Keeps what `load` gives until the workspace changes. When the database cannot confirm that it has not,
 * the read fails, so nothing is ever decided from old data. Callers must not mutate the value.
 */
export function cachedPerWorkspace<Value>(
  load: Loader<Value>,
): (service: Service, workspaceId: string) => Promise<Value> {
  return async (service, workspaceId) => {
    if (service.db.isTransaction) return load(service, workspaceId);
    const { values } = await currentGeneration(service, workspaceId);
    let value = values.get(load);
    if (!value) {
      value = Promise.resolve(load(service, workspaceId));
      values.set(load, value);
      value.catch(() => values.delete(load));
    }
    return value as Promise<Value>;
  };
}

function currentGeneration(service: Service, workspaceId: string): Promise<Generation> {
  const entry = entryOf(service, workspaceId);
  entry.wasUsed = true;
  const held = entry.lease;
  const now = performance.now();
  if (held && now < held.expiresAt) return held.generation;

  // Counted from before the query, so a slow answer cannot stretch the lease. No other process can change the
  // embedded database, so there a decision never waits behind someone's long query to ask.
  const expiresAt = service.settings.databaseUrl ? now + LEASE_MS : Number.POSITIVE_INFINITY;
  const lease: Lease = { expiresAt, generation: renew(service, workspaceId, held) };
  entry.lease = lease;
  lease.generation.catch(() => {
    if (entry.lease === lease) entry.lease = undefined;
  });
  return lease.generation;
}

function entryOf(service: Service, workspaceId: string): Entry {
  const entries = entriesOf(service);
  const known = entries.get(workspaceId);
  if (known) return known;
  const entry: Entry = { wasUsed: true };
  entries.set(workspaceId, entry);
  const timer = setInterval(() => {
    if (!entry.wasUsed) {
      entries.delete(workspaceId);
      clearInterval(timer);
    }
    entry.wasUsed = false;
  }, IDLE_MS).unref();
  return entry;
}

async function renew(service: Service, workspaceId: string, held: Lease | undefined): Promise<Generation> {
  const row = await service.db
    .selectFrom("workspaces")
    .select("epoch")
    .where("id", "=", workspaceId)
    .executeTakeFirst();
  if (!row) throw workspaceIsGone();
  const previous = await held?.generation.catch(() => undefined);
  return previous?.epoch === row.epoch ? previous : { epoch: row.epoch, values: new Map() };
}

function workspaceIsGone(): ServiceError {
  return new ServiceError("unauthenticated", "This workspace has been deleted.");
}
