import { sql } from "kysely";
import { enqueue } from "../jobs/index.js";
import { cachedPerWorkspace, type Service } from "../runtime/index.js";
import { newCallId } from "../tool-history/call-ids.js";
import { deliveryJob } from "./delivering.js";
import type { WebhookEvent } from "./schemas.js";

/**
 * How many events of a kind a webhook is sent one by one in ten minutes, and for how long a summary then gathers the
 * rest. Someone is waiting for an approval, so its summary comes sooner.
 */
const PACE: Record<WebhookEvent, { singly: number; gatherSeconds: number }> = {
  "approval.requested": { singly: 30, gatherSeconds: 60 },
  "approval.answered": { singly: 30, gatherSeconds: 60 },
  "call.blocked": { singly: 10, gatherSeconds: 300 },
};

export type WebhookEvents = ReadonlySet<WebhookEvent>;

/** The events that some webhook takes, so that any other costs no query. */
export const webhookEventsOf = cachedPerWorkspace(async ({ db }, workspaceId): Promise<WebhookEvents> => {
  const rows = await db
    .selectFrom("webhooks")
    .select("events")
    .where("workspace_id", "=", workspaceId)
    .execute();
  return new Set(rows.flatMap(({ events }) => events));
});

interface Happened {
  readonly workspace_id: string;
  readonly event: WebhookEvent;
  /** For an approval, the call that asked. */
  readonly callIds: readonly string[];
}

/** Call it in the transaction that stores what happened. */
export async function queueDeliveries(service: Service, happened: Happened): Promise<void> {
  // With the lock, processes take turns at counting, and a webhook cannot be deleted meanwhile.
  const webhooks = await service.db
    .selectFrom("webhooks")
    .select("id")
    .where("workspace_id", "=", happened.workspace_id)
    .where(sql<boolean>`jsonb_exists(events::jsonb, ${happened.event})`)
    .orderBy("id")
    .forNoKeyUpdate()
    .execute();
  for (const { id } of webhooks) await queueFor(service, id, happened);
}

async function queueFor(
  service: Service,
  webhook_id: string,
  { workspace_id, event, callIds }: Happened,
): Promise<void> {
  const { db } = service;
  const { singly, gatherSeconds } = PACE[event];
  const kind = { workspace_id, webhook_id, event };

  async function add(
    contents: { call_id?: string; summary_of?: number }[],
    afterSeconds?: number,
  ): Promise<void> {
    if (contents.length === 0) return;
    const keys = await db
      .insertInto("webhook_deliveries")
      .values(contents.map((content) => ({ ...kind, id: newCallId(), ...content })))
      .returning(["workspace_id", "webhook_id", "id"])
      .execute();
    await enqueue(service, deliveryJob, keys, { afterSeconds });
  }

  // Those still waiting count too, so that a receiver that was down is not flooded when it comes back.
  const { recent } = await db
    .selectFrom("webhook_deliveries")
    .select(sql<number>`count(*)`.as("recent"))
    .where((eb) => eb.and(kind))
    .where("summary_of", "is", null)
    .where(sql<boolean>`(status = 'pending' or created_at > now() - interval '10 minutes')`)
    .executeTakeFirstOrThrow();
  const singles = callIds.slice(0, Math.max(0, singly - recent));
  await add(singles.map((call_id) => ({ call_id })));

  const rest = callIds.length - singles.length;
  if (rest === 0) return;
  const { numUpdatedRows } = await db
    .updateTable("webhook_deliveries")
    .set({ summary_of: sql`summary_of + ${rest}` })
    .where((eb) => eb.and({ ...kind, status: "pending", attempts: 0 }))
    .where("summary_of", "is not", null)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) await add([{ summary_of: rest }], gatherSeconds);
}
