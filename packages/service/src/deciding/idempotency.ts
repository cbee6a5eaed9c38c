import { createHmac, hash } from "node:crypto";
import { jsonInKeyOrder } from "@rulebench/policy-core";
import { sql } from "kysely";
import { type Caller, invalid } from "../requests/index.js";
import { inTransaction, type Service } from "../runtime/index.js";
import { ownRecordedCall, type RecordedCall } from "../tool-history/index.js";
import type { RecorderFor } from "./workspace-gate.js";

/** What is kept of an `Idempotency-Key` and the body that came with it. */
export interface RequestKey {
  readonly key_hash: string;
  readonly body_hash: string;
}

/** The body's hash is keyed by what is not stored, so that a secret in it cannot be guessed from the table. */
export const requestKeyOf = (caller: Caller, key: string, body: object): RequestKey => ({
  key_hash: hash("sha256", JSON.stringify([caller.id, key]), "base64url"),
  body_hash: createHmac("sha256", key).update(jsonInKeyOrder(body)).digest("base64url"),
});

interface FirstCall {
  readonly recorded: RecordedCall;
  readonly isSameBody: boolean;
}

async function firstCall(service: Service, caller: Caller, key: RequestKey): Promise<FirstCall | undefined> {
  const row = await service.db
    .selectFrom("idempotency_keys")
    .select(["body_hash", "call_id"])
    .where("workspace_id", "=", caller.workspace_id)
    .where("key_hash", "=", key.key_hash)
    .executeTakeFirst();
  if (!row) return undefined;
  return {
    recorded: await ownRecordedCall(service, caller, row.call_id),
    isSameBody: row.body_hash === key.body_hash,
  };
}

/** The call that binds a key. One that is only waiting for approval does not. */
function binding(first: FirstCall | undefined): RecordedCall | undefined {
  if (!first || first.recorded.status === "waiting" || first.recorded.approval?.status === "pending")
    return undefined;
  if (first.isSameBody) return first.recorded;
  throw invalid(
    "Idempotency-Key",
    "This key was first sent with another body. Give each call a key of its own.",
  );
}

/** Thrown in place of making a record that a request with the same key has made already. */
class Repeat extends Error {
  constructor(readonly first: RecordedCall) {
    super("The call is recorded already.");
  }
}

/**
 * Runs `admit` unless the key has a call already, and then gives that call. `admit` records through the recorder that it is
 * given, which takes the key in the same transaction, so of any number of racing requests one is stored.
 */
export async function oncePerKey<Result extends { error?: unknown }>(
  service: Service,
  caller: Caller,
  key: RequestKey,
  { recorderFor, admit }: { recorderFor: RecorderFor; admit(recorderFor: RecorderFor): Promise<Result> },
): Promise<Result | { first: RecordedCall }> {
  const bound = binding(await firstCall(service, caller, key));
  if (bound) return { first: bound };

  const result = await admit((outer) => ({
    ...recorderFor(outer),
    call: (record) =>
      inTransaction(outer, async (inside) => {
        await sql`select pg_advisory_xact_lock(hashtextextended(${key.key_hash}, 0))`.execute(inside.db);
        const first = await firstCall(inside, caller, key);
        const isStillWaiting =
          first?.isSameBody &&
          !first.recorded.approval &&
          !record.approval &&
          record.decision.effect === "ask" &&
          record.decision.rule_id === first.recorded.rule_id;
        const earlier = binding(first) ?? (isStillWaiting ? first.recorded : undefined);
        if (earlier) throw new Repeat(earlier);
        const call_id = await recorderFor(inside).call(record);
        await inside.db
          .insertInto("idempotency_keys")
          .values({ workspace_id: caller.workspace_id, ...key, call_id })
          .onConflict((conflict) =>
            conflict.columns(["workspace_id", "key_hash"]).doUpdateSet({ body_hash: key.body_hash, call_id }),
          )
          .execute();
        return call_id;
      }),
  }));
  return result.error instanceof Repeat ? { first: result.error.first } : result;
}
