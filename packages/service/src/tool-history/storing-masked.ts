import type { CallOutcome } from "@rulebench/policy-core";
import { MASK } from "@rulebench/policy-core/secrets";
import type { Caller } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import type { WebhookEvents } from "../webhooks/queueing.js";
import { finderOf, keepFingerprints, readFingerprints } from "./fingerprints.js";
import { maskStoredCall } from "./mask-stored-call.js";
import { type MaskedPaths, maskOutcome, maskRecord, type StoredOutcome } from "./masking.js";
import type { CallRecord } from "./schemas.js";
import { maskedPathsOf } from "./settings.js";
import { storeRecord } from "./writer.js";

const MAX_RESULT_CHARACTERS = 64 * 1024;
const MAX_ERROR_CHARACTERS = 4000;

/** The workspace's, read before any transaction so that they come from the cache. */
export interface StoringSettings {
  readonly maskedPaths: MaskedPaths;
  readonly webhookEvents: WebhookEvents;
}

/** Stores a record without its secrets, and gives whether it had any. */
export async function storeMasked(
  service: Service,
  caller: Caller,
  { maskedPaths, webhookEvents }: StoringSettings,
  plain: CallRecord,
): Promise<boolean> {
  const { record, removed } = maskRecord({ record: plain, outcome: null }, maskedPaths);
  const notifiesBlock = record.effect === "block" && !record.shadow && webhookEvents.has("call.blocked");
  await storeRecord(service, caller.workspace_id, record, { notifiesBlock });
  if (removed.size > 0) await keepFingerprints(service, caller, record.id, removed);
  return removed.size > 0;
}

/**
 * Outcomes as they may be stored, without their own secrets or those of their calls. A secret that only an
 * outcome reveals is taken out of its stored call here.
 */
export async function maskOutcomes(
  service: Service,
  caller: Caller,
  reports: readonly { id: string; outcome: CallOutcome }[],
  withoutSecrets?: ReadonlySet<string>,
): Promise<StoredOutcome[]> {
  const listed = await maskedPathsOf(service, caller.workspace_id);
  const withValues = reports.filter(
    ({ id, outcome }) => (outcome.result !== undefined || outcome.error) && !withoutSecrets?.has(id),
  );
  const finders = await readFingerprints(
    service,
    caller,
    withValues.map(({ id }) => id),
  );

  const outcomes: StoredOutcome[] = [];
  for (const { id, outcome: reported } of reports) {
    const finder = finders.get(id);
    const kept = keptOf(reported, { isReadable: finder !== null });
    const { outcome, removed } = maskOutcome(kept, listed, finder ? [finder] : []);
    // Cut after masking, since half a secret is not recognised.
    const isLong = outcome.error !== undefined && outcome.error.length > MAX_ERROR_CHARACTERS;
    outcomes.push(
      isLong ? { ...outcome, error: `${outcome.error?.slice(0, MAX_ERROR_CHARACTERS)}…` } : outcome,
    );
    if (removed.size > 0) {
      const call = { workspace_id: caller.workspace_id, id, recorded_by: caller.id };
      await maskStoredCall(service, call, { listed, finders: [finderOf(removed)] });
    }
  }
  return outcomes;
}

/** Where the call's secrets cannot be known again, nothing that might repeat them is kept. */
function keptOf(
  { result, error, ...rest }: CallOutcome,
  { isReadable }: { isReadable: boolean },
): StoredOutcome {
  const isOmitted =
    result !== undefined && (!isReadable || (JSON.stringify(result)?.length ?? 0) > MAX_RESULT_CHARACTERS);
  return {
    ...rest,
    ...(isOmitted ? { result_omitted: true } : { result }),
    ...(error && !isReadable ? { error: MASK, masked: ["error"] } : { error }),
    time: new Date().toISOString(),
  };
}
