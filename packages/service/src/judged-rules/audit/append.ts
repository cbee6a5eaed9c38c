import { randomUUID } from "node:crypto";
import type { JudgeInput } from "@rulebench/rule-eval";
import { json } from "../../database/index.js";
import type { Caller } from "../../requests/index.js";
import { inTransaction, type Service } from "../../runtime/index.js";
import { hashOf } from "../hash.js";
import { entryHash, FIRST_PREVIOUS_HASH, type StoredEntry } from "./chain.js";
import type { AuditAction } from "./schemas.js";

/** PostgreSQL limits the parameters of one statement. */
const ROWS_PER_INSERT = 1000;

export type AuditRecord = Pick<StoredEntry, "resource_type" | "resource_id" | "verdict" | "details">;

/** Adds entries about one input to the end of the workspace's chain: all of them or none. */
export function appendToAudit(
  service: Service,
  { workspace_id, id: actor, name: actor_name }: Pick<Caller, "workspace_id" | "id" | "name">,
  { action, input, records }: { action: AuditAction; input: JudgeInput; records: readonly AuditRecord[] },
): Promise<void> {
  const input_hash = hashOf(input);
  const text = json(input);
  return inTransaction(service, async ({ db }) => {
    await db
      .insertInto("audit_inputs")
      .values({ workspace_id, input_hash, input: text, size: text.length })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    // The update changes nothing, but locks the row: writers take turns from here to the commit.
    let head = await db
      .insertInto("audit_heads")
      .values({ workspace_id, sequence: 0, entry_hash: FIRST_PREVIOUS_HASH })
      .onConflict((conflict) => conflict.column("workspace_id").doUpdateSet({ workspace_id }))
      .returning(["sequence", "entry_hash"])
      .executeTakeFirstOrThrow();
    const common = { timestamp: new Date().toISOString(), action, actor, actor_name, input_hash };
    const rows = records.map((record) => {
      const link = { id: randomUUID(), sequence: head.sequence + 1, previous_hash: head.entry_hash };
      const entry = { ...common, ...record, ...link };
      head = { sequence: entry.sequence, entry_hash: entryHash(entry) };
      return { workspace_id, ...entry, ...head, details: json(entry.details) };
    });
    for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
      await db
        .insertInto("audit_entries")
        .values(rows.slice(start, start + ROWS_PER_INSERT))
        .execute();
    }
    await db.updateTable("audit_heads").set(head).where("workspace_id", "=", workspace_id).execute();
  });
}
