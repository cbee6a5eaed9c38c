import { sql } from "kysely";
import { batchQueue, perService, type Service } from "../runtime/index.js";

const BATCH_ROWS = 500;

interface Question {
  readonly workspaceId: string;
  readonly digest: string;
  resolve(hasRequest: boolean): void;
  reject(error: unknown): void;
}

async function answer({ db }: Service, batch: readonly Question[]): Promise<void> {
  const { rows } = await sql<{ workspace_id: string; call_digest: string }>`
    select workspace_id, call_digest from approvals
    join unnest(${batch.map(({ workspaceId }) => workspaceId)}::text[], ${batch.map(({ digest }) => digest)}::text[])
      as asked (workspace_id, call_digest) using (workspace_id, call_digest)`.execute(db);
  const found = new Set(rows.map((row) => row.workspace_id + row.call_digest));
  for (const { workspaceId, digest, resolve } of batch) resolve(found.has(workspaceId + digest));
}

const queueOf = perService((service) =>
  batchQueue<Question>(async (queue) => {
    const batch = queue.splice(0, BATCH_ROWS);
    await answer(service, batch).catch((error) => {
      for (const { reject } of [...batch, ...queue.splice(0)]) reject(error);
    });
  }),
);

/** Whether the inbox has a request for a call. Questions that come together share a query. Not for use in a transaction. */
export const hasRequest = (service: Service, workspaceId: string, digest: string): Promise<boolean> =>
  new Promise((resolve, reject) => queueOf(service)({ workspaceId, digest, resolve, reject }));
