import type { Kysely } from "kysely";
import type PgBoss from "pg-boss";
import type { Logger } from "pino";
import type { Tables } from "../database/tables.js";
import type { Settings } from "./settings.js";

/** What every use case is given first. */
export interface Service {
  /** The pool, or the open transaction when this value came from `inTransaction`. */
  readonly db: Kysely<Tables>;
  readonly settings: Settings;
  readonly log: Logger;
  readonly boss: PgBoss;
  /** The service outside any transaction. */
  readonly root: Service;
  /** Runs `effect` once the open transaction has committed, or at once when there is none. */
  afterCommit(effect: () => void): void;
}

/**
 * Runs `work` in a transaction, or in the one that is already open, so use cases compose.
 * Use only the service that `work` is given: the embedded database has one connection, and the outer
 * service would wait for it forever. For the same reason, call no model or tool inside.
 */
export async function inTransaction<Result>(
  service: Service,
  work: (service: Service) => Promise<Result>,
): Promise<Result> {
  if (service.db.isTransaction) return work(service);
  const effects: (() => void)[] = [];
  const result = await service.db
    .transaction()
    .execute((db) => work({ ...service, db, afterCommit: (effect) => void effects.push(effect) }));
  for (const effect of effects) effect();
  return result;
}

/** State that a process holds once, such as a connection pool or a limiter, made on first use. */
export function perService<Value>(create: (service: Service) => Value): (service: Service) => Value {
  const values = new WeakMap<Service, Value>();
  return ({ root }) => {
    if (!values.has(root)) values.set(root, create(root));
    return values.get(root) as Value;
  };
}
