import type { ColumnType, Generated } from "kysely";
import type { Json, Time } from "../database/columns.js";
import type { Webhook, WebhookDelivery, WebhookEvent } from "./schemas.js";

type CreatedAt = ColumnType<string, never, string | Date>;

declare module "../database/tables.js" {
  interface Tables {
    webhooks: {
      workspace_id: string;
      id: string;
      name: string;
      format: Webhook["format"];
      events: Json<WebhookEvent[]>;
      url: string;
      secret: string;
      /** Where its admin reached the app, for links when `RULEBENCH_PUBLIC_URL` is not set. */
      app_url: string;
      revision: Generated<number>;
      created_at: CreatedAt;
    };
    /** It holds none of a call's values. A message is made from Tool History when it is sent. */
    webhook_deliveries: {
      workspace_id: string;
      webhook_id: string;
      /** A version 7 UUID. */
      id: string;
      event: WebhookDelivery["event"];
      call_id: string | null;
      /** It grows until the first attempt. */
      summary_of: number | null;
      status: Generated<WebhookDelivery["status"]>;
      attempts: Generated<number>;
      error: string | null;
      created_at: CreatedAt;
      attempted_at: Time | null;
    };
  }
}
