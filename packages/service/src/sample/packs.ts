import { Type } from "@sinclair/typebox";
import { createPack, type PackCreate } from "../catalog/index.js";
import type { Caller } from "../requests/index.js";
import type { Service } from "../runtime/index.js";

const order_id = Type.String({ description: "The order's number.", examples: ["A-1042"] });
const ticket_id = Type.Integer({ description: "The ticket's number.", examples: [5831] });

const SHOP: PackCreate = {
  name: "shop",
  description: "Orders and refunds. The address is an example, so these are only ever mocked.",
  connection: { kind: "custom_api", base_url: "https://shop.example.com/v1" },
  tools: [
    {
      name: "get_order",
      description: "Gives an order with its items, total and delivery status.",
      input_schema: Type.Object({ order_id }),
      request: { method: "GET", path: "/orders/{order_id}" },
    },
    {
      name: "refund_order",
      description: "Pays all or part of an order back to the customer.",
      input_schema: Type.Object({
        order_id,
        amount: Type.Optional(
          Type.Number({ description: "In euros. Left out, the whole order is refunded.", examples: [80] }),
        ),
        reason: Type.String({ enum: ["damaged", "late", "unwanted"] }),
      }),
      request: { method: "POST", path: "/orders/{order_id}/refunds" },
    },
    {
      name: "cancel_order",
      description: "Cancels an order that has not been shipped.",
      input_schema: Type.Object({ order_id }),
      request: { method: "POST", path: "/orders/{order_id}/cancel" },
    },
  ],
};

const HELPDESK: PackCreate = {
  name: "helpdesk",
  description: "Customers' tickets.",
  connection: { kind: "listed" },
  tools: [
    {
      name: "search_tickets",
      description: "Finds tickets by their words or their customer.",
      input_schema: Type.Object({
        query: Type.String({ examples: ["broken kettle"] }),
        status: Type.Optional(Type.String({ enum: ["open", "waiting", "closed"] })),
      }),
      annotations: { readOnlyHint: true },
    },
    {
      name: "reply_to_ticket",
      description: "Adds a reply that the customer sees.",
      input_schema: Type.Object({
        ticket_id,
        message: Type.String({ examples: ["A new one is on its way."] }),
      }),
    },
    {
      name: "delete_ticket",
      description: "Deletes a ticket and its replies for good.",
      input_schema: Type.Object({ ticket_id }),
      annotations: { destructiveHint: true },
    },
    {
      name: "export_customers",
      description: "Gives every customer's name and address as a file.",
      input_schema: Type.Object({ format: Type.String({ enum: ["csv", "json"] }) }),
      annotations: { readOnlyHint: true },
    },
  ],
};

const EMAIL: PackCreate = {
  name: "email",
  description: "The team's shared mailbox.",
  connection: { kind: "listed" },
  tools: [
    {
      name: "send_email",
      description: "Sends an e-mail from support@example.com.",
      input_schema: Type.Object({
        to: Type.Array(Type.String({ format: "email", examples: ["sam@example.org"] }), { minItems: 1 }),
        subject: Type.String({ examples: ["Your order A-1042"] }),
        body: Type.String({ examples: ["We are looking into it, and will write again tomorrow."] }),
      }),
    },
  ],
};

const HANDBOOK: PackCreate = {
  name: "handbook",
  description: "The shop's terms, for looking things up.",
  connection: {
    kind: "plugin",
    plugin: "document_search",
    config: {
      description: "They hold the shop's terms on refunds and delivery.",
      documents: [
        {
          title: "Refunds",
          text: "A damaged item is refunded in full within 30 days of delivery.\n\nAn unwanted item is refunded once it is back at the warehouse.\n\nFinance approves each refund over 500 euros.",
        },
        {
          title: "Delivery",
          text: "Delivery takes three to five working days.\n\nAn order can be cancelled until it is shipped.",
        },
      ],
    },
  },
};

const ESCALATIONS: PackCreate = {
  name: "escalations",
  description: "Hands a conversation to finance.",
  connection: { kind: "plugin", plugin: "escalation", config: { team: "finance" } },
};

export async function addPacks(service: Service, caller: Caller): Promise<void> {
  for (const pack of [SHOP, HELPDESK, EMAIL, HANDBOOK, ESCALATIONS]) await createPack(service, caller, pack);
}
