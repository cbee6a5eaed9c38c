import type { TextFinder } from "@rulebench/policy-core/secrets";
import { json } from "../database/index.js";
import { inTransaction, type Service } from "../runtime/index.js";
import { type MaskedPaths, maskRecord } from "./masking.js";

/** Resolves to whether the call changed. Its row is locked, so an outcome that arrives meanwhile is not lost. */
export function maskStoredCall(
  service: Service,
  call: { workspace_id: string; id: string; recorded_by?: string },
  { listed, finders }: { listed: MaskedPaths; finders?: readonly TextFinder[] },
): Promise<boolean> {
  return inTransaction(service, async ({ db }) => {
    const stored = await db
      .selectFrom("tool_calls")
      .select(["record", "outcome"])
      .where((eb) => eb.and(call))
      .forUpdate()
      .executeTakeFirst();
    if (!stored) return false;
    const masked = maskRecord(stored, listed, finders);
    if (masked.record === stored.record && masked.outcome === stored.outcome) return false;
    const [record, outcome] = [json(masked.record), masked.outcome && json(masked.outcome)];
    await db
      .updateTable("tool_calls")
      .set({ record, outcome, size: record.length + (outcome?.length ?? 0) })
      .where((eb) => eb.and(call))
      .execute();
    return true;
  });
}
