import { CompiledQuery } from "kysely";
import { isDatabaseUnavailable } from "../database/connection.js";
import { batchQueue, inTransaction, type Service } from "../runtime/index.js";
import { queueDeliveries } from "../webhooks/queueing.js";
import type { CallRecord } from "./schemas.js";

const BATCH_ROWS = 500;
const BATCH_CHARACTERS = 8 * 1024 * 1024;

// A repeated id is a client sending its batch again after a lost reply.
const INSERT = `
  insert into tool_calls (workspace_id, id, time, tool, user_id, is_member, agent_id, effect, recorded_by, size, record, rule_id, session)
  select * from unnest(
    $1::text[], $2::uuid[], $3::timestamptz[], $4::text[], $5::text[], $6::boolean[], $7::text[], $8::text[],
    $9::text[], $10::integer[], string_to_array($11::text, E'\\n')::json[], $12::text[], $13::text[]
  )
  on conflict do nothing`;

interface Waiting {
  readonly workspaceId: string;
  readonly record: CallRecord;
  readonly text: string;
  readonly notifiesBlock: boolean;
  resolve(): void;
  reject(error: unknown): void;
}

/** Resolves once the record is stored. Records that arrive together share one insert and, outside a transaction, one commit. */
export function storeRecord(
  service: Service,
  workspaceId: string,
  record: CallRecord,
  { notifiesBlock }: { notifiesBlock: boolean },
): Promise<void> {
  return new Promise((resolve, reject) => {
    writerOf(service)({ workspaceId, record, text: JSON.stringify(record), notifiesBlock, resolve, reject });
  });
}

/** By pool or transaction. */
const writers = new WeakMap<Service["db"], (waiting: Waiting) => void>();

function writerOf(service: Service): (waiting: Waiting) => void {
  const known = writers.get(service.db);
  if (known) return known;
  const writer = batchQueue<Waiting>(async (queue) => {
    const batch = takeBatch(queue);
    await write(service, batch).catch((error) => {
      // Those behind would each wait as long again for the same answer.
      for (const waiting of [...batch, ...queue.splice(0)]) waiting.reject(error);
    });
  });
  writers.set(service.db, writer);
  return writer;
}

function takeBatch(queue: Waiting[]): Waiting[] {
  let characters = 0;
  const end = queue.findIndex(({ text }, index) => {
    characters += text.length;
    return index === BATCH_ROWS || (index > 0 && characters > BATCH_CHARACTERS);
  });
  return queue.splice(0, end < 0 ? queue.length : end);
}

/** A client that decides by itself may report any text, and this must fit an index. */
const indexable = (text: string | null | undefined): string | null =>
  text?.slice(0, 500).replaceAll("\0", "\ufffd") ?? null;

/** A record that was stored already has had its webhooks. */
function insertAndNotify(outer: Service, values: unknown[], blocks: readonly Waiting[]): Promise<void> {
  return inTransaction(outer, async (service) => {
    const { rows } = await service.db.executeQuery<{ workspace_id: string; id: string }>(
      CompiledQuery.raw(`${INSERT} returning workspace_id, id`, values),
    );
    // In one order, so that two processes cannot deadlock.
    for (const workspace_id of new Set(blocks.map(({ workspaceId }) => workspaceId).sort())) {
      const blocked = new Set(
        blocks.filter(({ workspaceId }) => workspaceId === workspace_id).map(({ record }) => record.id),
      );
      const callIds = rows
        .filter((row) => row.workspace_id === workspace_id && blocked.has(row.id))
        .map(({ id }) => id);
      await queueDeliveries(service, { workspace_id, event: "call.blocked", callIds });
    }
  });
}

/** Throws only when the database is unavailable. */
async function write(service: Service, batch: readonly Waiting[]): Promise<void> {
  const column = (read: (record: CallRecord) => unknown): unknown[] =>
    batch.map(({ record }) => read(record));
  const values = [
    batch.map(({ workspaceId }) => workspaceId),
    column(({ id }) => id),
    column(({ time }) => time),
    column(({ tool }) => tool),
    column(({ user }) => user.id),
    column(({ is_member }) => is_member),
    column(({ agent }) => agent ?? null),
    column(({ effect }) => effect),
    column(({ recorded_by }) => recorded_by.id),
    batch.map(({ text }) => text.length),
    // One line each, as the database's JSON functions refuse U+0000 and an array would escape every quote.
    batch.map(({ text }) => text).join("\n"),
    column(({ rule_id }) => indexable(rule_id)),
    column(({ session }) => indexable(session)),
  ];
  try {
    const blocks = batch.filter(({ notifiesBlock }) => notifiesBlock);
    if (blocks.length > 0) await insertAndNotify(service, values, blocks);
    else await service.db.executeQuery(CompiledQuery.raw(INSERT, values));
    for (const waiting of batch) waiting.resolve();
  } catch (error) {
    if (isDatabaseUnavailable(error)) throw error;
    if (batch.length === 1) batch[0]?.reject(error);
    // One bad row, say of a workspace just deleted, must not fail the others.
    else for (const waiting of batch) await write(service, [waiting]);
  }
}
