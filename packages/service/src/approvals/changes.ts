import { EventEmitter, once } from "node:events";
import { perService, type Service } from "../runtime/index.js";
import { queueDeliveries } from "../webhooks/queueing.js";

/** How often a wait looks for an answer that another process took. */
const LOOK_EVERY_MS = 500;

export interface ApprovalChange {
  readonly event: "approval.requested" | "approval.answered";
  readonly workspace_id: string;
  readonly id: string;
  readonly call_id: string;
  /** False, where that is known, saves looking for one. */
  readonly hasWebhook?: boolean;
}

const waitersOf = perService(() => new EventEmitter().setMaxListeners(0));

/** Called in the transaction that opens or answers an approval, once its row and its call's are written. */
export async function approvalChanged(service: Service, change: ApprovalChange): Promise<void> {
  const { event, workspace_id, id, call_id, hasWebhook = true } = change;
  if (hasWebhook) await queueDeliveries(service, { workspace_id, event, callIds: [call_id] });
  service.afterCommit(() => waitersOf(service).emit(id));
}

/** Resolves when it is worth reading the approval again, or `until` aborts. */
export async function nextLook(service: Service, id: string, until: AbortSignal): Promise<void> {
  const pause = new AbortController();
  const timer = setTimeout(() => pause.abort(), LOOK_EVERY_MS);
  await once(waitersOf(service), id, { signal: AbortSignal.any([until, pause.signal]) }).catch(() => {});
  clearTimeout(timer);
}
