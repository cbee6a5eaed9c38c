import { notFound } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { newCallId } from "../tool-history/call-ids.js";
import { attemptDelivery } from "./delivering.js";
import type { WebhookDelivery } from "./schemas.js";
import { getWebhook } from "./webhooks.js";

const deliveriesOf = ({ db }: Service, workspace_id: string, webhook_id: string) =>
  db
    .selectFrom("webhook_deliveries")
    .select([
      "id",
      "event",
      "call_id",
      "summary_of",
      "status",
      "attempts",
      "error",
      "created_at",
      "attempted_at",
    ])
    .where((eb) => eb.and({ workspace_id, webhook_id }));

/** Newest first. */
export async function listWebhookDeliveries(
  service: Service,
  workspaceId: string,
  webhookId: string,
): Promise<WebhookDelivery[]> {
  await getWebhook(service, workspaceId, webhookId);
  return deliveriesOf(service, workspaceId, webhookId).orderBy("id", "desc").execute();
}

/** Sends a test at once, and only once, since someone is waiting to see how it went. */
export async function testWebhook(
  service: Service,
  workspace_id: string,
  webhook_id: string,
): Promise<WebhookDelivery> {
  await getWebhook(service, workspace_id, webhook_id);
  const key = { workspace_id, webhook_id, id: newCallId() };
  await service.db
    .insertInto("webhook_deliveries")
    .values({ ...key, event: "test" })
    .execute();
  await attemptDelivery(service, key);
  return deliveriesOf(service, workspace_id, webhook_id)
    .where("id", "=", key.id)
    .executeTakeFirstOrThrow(() => notFound("webhook", webhook_id));
}
