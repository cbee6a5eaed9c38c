import { sql } from "kysely";
import { meansOf } from "../catalog/workspace-access.js";
import type { Job } from "../jobs/index.js";
import type { Service } from "../runtime/index.js";
import { messageOf } from "./message.js";
import { type Failure, send } from "./sending.js";
import { slackBodyOf } from "./slack.js";

const KEPT_DELIVERIES = 200;

export interface DeliveryKey {
  readonly workspace_id: string;
  readonly webhook_id: string;
  readonly id: string;
}

const whilePending = ({ db }: Service, key: DeliveryKey) =>
  db.updateTable("webhook_deliveries").where((eb) => eb.and({ ...key, status: "pending" }));

/** Sends a delivery once, unless it has ended or its webhook is gone, and logs how that went. Resolves to a failure that is worth a retry. */
export async function attemptDelivery(
  service: Service,
  key: DeliveryKey,
  signal?: AbortSignal,
): Promise<Failure | undefined> {
  const { workspace_id, webhook_id, id } = key;
  const delivery = await whilePending(service, key)
    .set({ attempts: sql`attempts + 1`, attempted_at: new Date() })
    .returningAll()
    .executeTakeFirst();
  const webhook = await service.db
    .selectFrom("webhooks")
    .select(["url", "secret", "format", "app_url"])
    .where((eb) => eb.and({ workspace_id, id: webhook_id }))
    .executeTakeFirst();
  if (!delivery || !webhook) return undefined;

  const { outbound } = await meansOf(service, workspace_id);
  const message = await messageOf(service, delivery, service.settings.publicUrl ?? webhook.app_url);
  let failure: Failure | undefined = { error: "The call was deleted before this was sent.", isFinal: true };
  if (message) {
    const hidden = outbound.hideSecrets(message);
    const body = JSON.stringify(webhook.format === "slack" ? slackBodyOf(hidden) : hidden);
    failure = await send(outbound, webhook, { id, body, signal });
  }

  const willRetry = failure && !failure.isFinal && delivery.event !== "test";
  await whilePending(service, key)
    .set({ status: willRetry ? "pending" : failure ? "failed" : "delivered", error: failure?.error ?? null })
    .execute();
  await trimLog(service, key);
  return willRetry ? failure : undefined;
}

async function trimLog({ db }: Service, { workspace_id, webhook_id }: DeliveryKey): Promise<void> {
  const own = { workspace_id, webhook_id };
  const oldestKept = db
    .selectFrom("webhook_deliveries")
    .select("id")
    .where((eb) => eb.and(own))
    .orderBy("id", "desc")
    .offset(KEPT_DELIVERIES - 1)
    .limit(1);
  await db
    .deleteFrom("webhook_deliveries")
    .where((eb) => eb.and(own))
    .where("status", "<>", "pending")
    .where("id", "<", oldestKept)
    .execute();
}

export const deliveryJob: Job<DeliveryKey> = {
  name: "webhook-delivery",
  concurrency: 8,
  // Each wait is about twice the last, so these span some hours.
  retries: 14,
  async run(service, key, { signal }) {
    const failure = await attemptDelivery(service, key, signal);
    if (failure) throw new Error(`Webhook ${key.webhook_id}: ${failure.error}`);
  },
  async giveUp(service, key) {
    await whilePending(service, key)
      .set({ status: "failed", error: sql`coalesce(error, 'It was not sent.')` })
      .execute();
  },
};
