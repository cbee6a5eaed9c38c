import { randomBytes, randomUUID } from "node:crypto";
import { sql } from "kysely";
import { meansOf } from "../catalog/workspace-access.js";
import { type Changer, recordChange } from "../changes/record-change.js";
import { json } from "../database/index.js";
import { invalid, nextRevision, notFound, ServiceError } from "../requests/index.js";
import { changeWorkspace, type Service } from "../runtime/index.js";
import type { CreatedWebhook, NewWebhook, Webhook, WebhookChange } from "./schemas.js";
import { whyUnreachable } from "./sending.js";

const MOST_WEBHOOKS = 20;

/** No message repeats the address, which may be a secret. */
function readUrl(text: string): string {
  const url = URL.parse(text.trim());
  if (url?.protocol !== "https:" && url?.protocol !== "http:")
    throw invalid("url", "Must be an address that starts with https:// or http://.");
  if (url.username || url.password) throw invalid("url", "Must not hold a user name or password.");
  return url.href;
}

export async function listWebhooks(service: Service, workspaceId: string): Promise<Webhook[]> {
  const { outbound } = await meansOf(service, workspaceId);
  const rows = await service.db
    .selectFrom("webhooks")
    .select(["id", "name", "format", "events", "url", "revision", "created_at"])
    .select(
      sql<Webhook["last_status"]>`(select case when error is null then 'delivered' else 'failed' end
        from webhook_deliveries as sent
        where (sent.workspace_id, sent.webhook_id) = (webhooks.workspace_id, webhooks.id)
          and (status <> 'pending' or error is not null)
        order by attempted_at desc nulls last limit 1)`.as("last_status"),
    )
    .where("workspace_id", "=", workspaceId)
    .orderBy("created_at")
    .execute();
  return rows.map(({ url, ...row }) => ({
    ...row,
    host: new URL(url).host,
    problem: whyUnreachable(outbound, url) ?? null,
  }));
}

export async function getWebhook(service: Service, workspaceId: string, id: string): Promise<Webhook> {
  const webhook = (await listWebhooks(service, workspaceId)).find((each) => each.id === id);
  if (!webhook) throw notFound("webhook", id);
  return webhook;
}

/** What the record of changes shows. The address may be a secret, so that has only its host. */
const setupOf = ({ name, format, events, host }: Webhook): object => ({ name, format, events, host });

/** `appUrl` is where the caller reached the app. */
export function createWebhook(
  outer: Service,
  by: Changer,
  { name, url, format = "json", events }: NewWebhook,
  { appUrl }: { appUrl: string },
): Promise<CreatedWebhook> {
  const { workspace_id } = by;
  return changeWorkspace(outer, workspace_id, async (service) => {
    const row = { name, format, url: readUrl(url), events: json([...new Set(events)]), app_url: appUrl };
    if ((await listWebhooks(service, workspace_id)).length >= MOST_WEBHOOKS)
      throw new ServiceError(
        "conflict",
        `A workspace has at most ${MOST_WEBHOOKS} webhooks. Delete one first.`,
      );
    const [id, secret] = [randomUUID(), `whsec_${randomBytes(32).toString("base64")}`];
    await service.db
      .insertInto("webhooks")
      .values({ workspace_id, id, secret, ...row })
      .execute();
    const created = await getWebhook(service, workspace_id, id);
    await recordChange(service, by, { kind: "webhook", target: created, after: setupOf(created) });
    return { ...created, secret };
  });
}

export function updateWebhook(
  outer: Service,
  by: Changer,
  id: string,
  { name, url, events, revision }: WebhookChange,
): Promise<Webhook> {
  const { workspace_id } = by;
  return changeWorkspace(outer, workspace_id, async (service) => {
    const before = await getWebhook(service, workspace_id, id);
    await service.db
      .updateTable("webhooks")
      .set({
        revision: nextRevision(before, revision),
        name,
        url: url === undefined ? undefined : readUrl(url),
        events: events && json([...new Set(events)]),
      })
      .where((eb) => eb.and({ workspace_id, id }))
      .execute();
    const changed = await getWebhook(service, workspace_id, id);
    const after = { ...setupOf(changed), address: url && "replaced" };
    await recordChange(service, by, { kind: "webhook", target: changed, before: setupOf(before), after });
    return changed;
  });
}

export function removeWebhook(outer: Service, by: Changer, id: string): Promise<void> {
  const { workspace_id } = by;
  return changeWorkspace(outer, workspace_id, async (service) => {
    const target = await getWebhook(service, workspace_id, id);
    await service.db
      .deleteFrom("webhooks")
      .where((eb) => eb.and({ workspace_id, id }))
      .execute();
    await recordChange(service, by, { kind: "webhook", target, before: setupOf(target) });
  });
}
