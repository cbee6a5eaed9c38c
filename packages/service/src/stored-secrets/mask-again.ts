import { setImmediate } from "node:timers/promises";
import { type Static, Type } from "@sinclair/typebox";
import { json } from "../database/index.js";
import { Input, Nullable } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { maskTranscript } from "../simulations/runs/mask-transcript.js";
import { UNFINISHED } from "../simulations/runs/schemas.js";
import { CallId } from "../tool-history/call-ids.js";
import { maskStoredCall } from "../tool-history/mask-stored-call.js";
import { type MaskedPaths, maskRecord } from "../tool-history/masking.js";
import { listToolHistory } from "../tool-history/reading.js";
import { maskedPathsOf } from "../tool-history/settings.js";
import { deleteReplaysShowing } from "./replay-copies.js";

const CALLS_AT_A_TIME = 1000;

export const MaskAgainRequest = Input({
  cursor: Type.Optional({ ...CallId, "x-expected": "the next_cursor of an earlier reply" }),
});
export type MaskAgainRequest = Static<typeof MaskAgainRequest>;

export const MaskAgainReply = Type.Object({
  calls_read: Type.Integer(),
  calls_changed: Type.Integer(),
  transcripts_changed: Type.Integer({
    description: "Simulations' transcripts are masked after the oldest call.",
  }),
  next_cursor: Nullable(Type.String({ description: "Send it to go on with older calls." })),
});
export type MaskAgainReply = Static<typeof MaskAgainReply>;

/** Masks a page of stored calls, newest first, as a new call would be masked today. */
export async function maskStoredCallsAgain(
  service: Service,
  workspace_id: string,
  { cursor }: MaskAgainRequest,
): Promise<MaskAgainReply> {
  const listed = await maskedPathsOf(service, workspace_id);
  const { items, next_cursor } = await listToolHistory(service, workspace_id, {
    cursor,
    limit: CALLS_AT_A_TIME,
  });
  const ids = items.flatMap(({ outcome, ...record }) => {
    const masked = maskRecord({ record, outcome }, listed);
    return masked.record === record && masked.outcome === outcome ? [] : record.id;
  });
  // First, since a second try would no longer know which calls had changed.
  await deleteReplaysShowing(service, workspace_id, ids);
  for (const id of ids) {
    await maskStoredCall(service, { workspace_id, id }, { listed });
    // The embedded database never yields, and requests are waiting.
    await setImmediate();
  }
  const transcripts_changed = next_cursor ? 0 : await maskStoredTranscripts(service, workspace_id, listed);
  return { calls_read: items.length, calls_changed: ids.length, transcripts_changed, next_cursor };
}

async function maskStoredTranscripts(
  { db }: Service,
  workspaceId: string,
  listed: MaskedPaths,
): Promise<number> {
  const finished = await db
    .selectFrom("scenario_runs")
    .innerJoin("simulation_runs", "simulation_runs.id", "run_id")
    .select("scenario_runs.id")
    .where("workspace_id", "=", workspaceId)
    .where("status", "not in", UNFINISHED)
    .execute();
  let changed = 0;
  for (const { id } of finished) {
    await setImmediate();
    const row = await db
      .selectFrom("scenario_runs")
      .select(["transcript", "error"])
      .where("id", "=", id)
      .executeTakeFirst();
    const stored = { ...row?.transcript, error: row?.error ?? undefined };
    const masked = maskTranscript(stored, listed);
    if (masked === stored) continue;
    const { error, ...transcript } = masked;
    await db
      .updateTable("scenario_runs")
      .set({
        transcript: row?.transcript ? json({ ...row.transcript, ...transcript }) : null,
        error: error === undefined ? null : json(error),
      })
      .where("id", "=", id)
      .execute();
    changed++;
  }
  return changed;
}
