import {
  CreatedWebhook,
  createWebhook,
  IdParams,
  listWebhookDeliveries,
  listWebhooks,
  NewWebhook,
  NoContent,
  removeWebhook,
  testWebhook,
  updateWebhook,
  Webhook,
  WebhookChange,
  WebhookDelivery,
} from "@rulebench/service";
import { Type } from "@sinclair/typebox";
import type { FastifyRequest } from "fastify";
import type { Routes } from "../../http/api.js";
import { addressOf } from "../../operating/address.js";

const tags = ["Webhooks"];
const config = { permission: "admin" } as const;
const params = IdParams;

export const webhookRoutes: Routes = (api, service) => {
  /** Behind a proxy, only the browser's `Origin` has the address that people use. */
  const appUrlOf = ({ headers, protocol, host }: FastifyRequest): string =>
    (URL.parse(headers.origin ?? "") ?? URL.parse(`${protocol}://${host}`))?.origin ??
    addressOf(service.settings, service.settings.port);

  api.get(
    "/webhooks",
    {
      config,
      schema: {
        tags,
        summary: "List webhooks",
        response: { 200: Type.Object({ items: Type.Array(Webhook) }) },
      },
    },
    async ({ caller }) => ({ items: await listWebhooks(service, caller.workspace_id) }),
  );

  api.post(
    "/webhooks",
    {
      config,
      schema: { tags, summary: "Add a webhook", body: NewWebhook, response: { 201: CreatedWebhook } },
    },
    async (request, reply) => {
      const { caller, body } = request;
      const created = await createWebhook(service, caller, body, { appUrl: appUrlOf(request) });
      return reply.code(201).send(created);
    },
  );

  api.patch(
    "/webhooks/:id",
    {
      config,
      schema: { tags, summary: "Change a webhook", params, body: WebhookChange, response: { 200: Webhook } },
    },
    ({ caller, params, body }) => updateWebhook(service, caller, params.id, body),
  );

  api.delete(
    "/webhooks/:id",
    {
      config,
      schema: { tags, summary: "Delete a webhook and its log", params, response: { 204: NoContent } },
    },
    async ({ caller, params }, reply) => {
      await removeWebhook(service, caller, params.id);
      return reply.code(204).send(null);
    },
  );

  api.post(
    "/webhooks/:id/test",
    {
      config,
      schema: {
        tags,
        summary: "Send a test message",
        description: "It is tried once, and the reply says how that went.",
        params,
        response: { 200: WebhookDelivery },
      },
    },
    ({ caller, params }) => testWebhook(service, caller.workspace_id, params.id),
  );

  api.get(
    "/webhooks/:id/deliveries",
    {
      config,
      schema: {
        tags,
        summary: "List a webhook's latest deliveries, newest first",
        params,
        response: { 200: Type.Object({ items: Type.Array(WebhookDelivery) }) },
      },
    },
    async ({ caller, params }) => ({
      items: await listWebhookDeliveries(service, caller.workspace_id, params.id),
    }),
  );
};
