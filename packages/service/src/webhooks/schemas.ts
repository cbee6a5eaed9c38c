import { type Static, Type } from "@sinclair/typebox";
import { BaseRevision, Input, Name, Nullable, OneOf, Revision, Timestamp } from "../requests/index.js";

const EVENTS = ["approval.requested", "approval.answered", "call.blocked"] as const;
export type WebhookEvent = (typeof EVENTS)[number];

const events = Type.Array(OneOf(EVENTS), { maxItems: 10, description: "With none, the webhook is paused." });
const format = OneOf(["json", "slack"]);
const url = Type.String({
  maxLength: 2000,
  description: "It may hold a secret, so it is never shown again.",
});

export const WebhookDelivery = Type.Object({
  id: Type.String({ description: "Sent as `webhook-id`, the same on every attempt." }),
  event: OneOf([...EVENTS, "test"]),
  call_id: Nullable(Type.String({ description: "The call in Tool History." })),
  summary_of: Nullable(Type.Integer({ description: "How many events a summary stands for." })),
  status: OneOf(["pending", "delivered", "failed"]),
  attempts: Type.Integer(),
  error: Nullable(Type.String({ description: "Why the last attempt failed." })),
  created_at: Timestamp,
  attempted_at: Nullable(Timestamp),
});
export type WebhookDelivery = Static<typeof WebhookDelivery>;

export const Webhook = Type.Object({
  id: Type.String(),
  name: Type.String(),
  format,
  events,
  host: Type.String({ description: "Of its URL." }),
  problem: Nullable(Type.String({ description: "Why nothing can be sent to that host." })),
  last_status: Nullable(OneOf(["delivered", "failed"])),
  revision: Revision,
  created_at: Timestamp,
});
export type Webhook = Static<typeof Webhook>;

export const CreatedWebhook = Type.Object({
  ...Webhook.properties,
  secret: Type.String({ description: "Verifies the signatures. It is never shown again." }),
});
export type CreatedWebhook = Static<typeof CreatedWebhook>;

export const NewWebhook = Input({ name: Name, url, format: Type.Optional(format), events });
export type NewWebhook = Static<typeof NewWebhook>;

export const WebhookChange = Input({
  name: Type.Optional(Name),
  url: Type.Optional(url),
  events: Type.Optional(events),
  revision: BaseRevision,
});
export type WebhookChange = Static<typeof WebhookChange>;
