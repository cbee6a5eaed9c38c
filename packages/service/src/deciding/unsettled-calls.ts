// Memory needs a call's real params at its later steps, and Tool History has them only masked.
import type { ToolCall } from "@rulebench/policy-core";
import { type Caller, seal, unseal } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { maskCall } from "../tool-history/masking.js";
import type { HistoryRecorder } from "../tool-history/recording.js";
import type { WorkspacePolicy } from "./workspace-policy.js";

/** A recorder that also keeps such a call until its outcome, sealed so that only the caller's key can open it. */
export function keepingUnsettled(
  recorder: HistoryRecorder,
  { service, caller, workspace }: { service: Service; caller: Caller; workspace: WorkspacePolicy },
): HistoryRecorder {
  const { memory } = workspace.policy;
  if (!memory) return recorder;
  const { workspace_id } = caller;
  return {
    ...recorder,
    async call(record, id) {
      const { call, decision, shadow } = record;
      const call_id = await recorder.call(record, id);
      const goesOn = decision.decided_by !== "refusal" && (shadow || decision.effect !== "block");
      if (!goesOn || !memory.planOf(call) || maskCall(call, workspace.maskedPaths).call === call)
        return call_id;
      const sealed = seal(caller, JSON.stringify(call));
      await service.db.insertInto("unsettled_calls").values({ workspace_id, call_id, sealed }).execute();
      return call_id;
    },
    async outcome(call_id, outcome) {
      const isNew = await recorder.outcome(call_id, outcome);
      await service.db
        .deleteFrom("unsettled_calls")
        .where((eb) => eb.and({ workspace_id, call_id }))
        .execute();
      return isNew;
    },
  };
}

export async function unsettledCall(
  { db }: Service,
  caller: Caller,
  call_id: string,
): Promise<ToolCall | undefined> {
  const row = await db
    .selectFrom("unsettled_calls")
    .select("sealed")
    .where((eb) => eb.and({ workspace_id: caller.workspace_id, call_id }))
    .executeTakeFirst();
  const text = row && unseal(caller, row.sealed);
  return text ? JSON.parse(text) : undefined;
}
