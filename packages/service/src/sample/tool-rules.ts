import type { PolicyDocument } from "@rulebench/policy-core";
import type { Caller } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { getToolRules, saveToolRules } from "../tool-rules/index.js";

const refunds = [{ pack: "shop", tool: "refund_order" }];
const emails = [{ pack: "email", tool: "send_email" }];

/** Between them, these rules show each effect, and each reason for which the Simulator skips a rule. */
const POLICY: PolicyDocument = {
  version: 1,
  default: "block",
  memory: {
    emails_sent: { targets: emails, count: true, per: "user", within: "24h" },
    orders: { targets: [{ pack: "shop", tool: "get_order" }], last: "result", by: "params.order_id" },
  },
  rules: [
    {
      id: "agents-never-delete",
      name: "Agents never delete",
      effect: "block",
      reason: "Only a person may delete something.",
      targets: [{ tool: "delete_*" }],
      subjects: [{ agent: "*" }],
    },
    {
      id: "contractors-no-exports",
      name: "No exports for contractors",
      effect: "block",
      reason: "Customer lists stay with our own staff.",
      targets: [{ pack: "helpdesk", tool: "export_*" }],
      subjects: [{ group: "contractors" }],
    },
    {
      id: "finance-uses-shop",
      name: "Finance handles any order",
      effect: "allow",
      reason: "Finance may look up, refund and cancel any order.",
      targets: [{ pack: "shop" }],
      subjects: [{ group: "finance" }],
    },
    {
      id: "big-refunds",
      name: "Large refunds",
      effect: "block",
      reason: "Refunds over 500, or of a whole order, go through finance.",
      targets: refunds,
      conditions: [{ path: "amount", op: "gt", value: 500, required: true }],
    },
    {
      id: "refunds-over-own-limit",
      name: "Refunds over a person's own limit",
      effect: "ask",
      reason: "This is more than you may refund alone.",
      targets: refunds,
      subjects: [{ group: "support" }],
      conditions: [{ path: "amount", op: "gt", value_from: "user.attributes.refund_limit" }],
    },
    {
      id: "workflows-mail-inside",
      name: "Workflows write only to colleagues",
      effect: "block",
      reason: "Nobody reads what a workflow sends, so it may not write to customers.",
      targets: emails,
      sources: ["workflow"],
      conditions: [
        { path: "to[*]", match: "any", not: true, op: "ends_with", value: "@example.com", ignore_case: true },
      ],
    },
    {
      id: "stocktaking",
      name: "No cancelling during stocktaking",
      enabled: false,
      effect: "block",
      reason: "The warehouse is counting stock. Try again tomorrow.",
      targets: [{ pack: "shop", tool: "cancel_order" }],
    },
    {
      id: "daily-mail-budget",
      name: "At most 200 e-mails a day",
      effect: "block",
      reason: "You have sent 200 e-mails in the last 24 hours.",
      targets: emails,
      conditions: [{ memory: "emails_sent", op: "gt", value: 200 }],
    },
    {
      id: "look-up-before-cancelling",
      name: "Look an order up before cancelling it",
      effect: "block",
      reason: "Look the order up first, in this conversation.",
      targets: [{ pack: "shop", tool: "cancel_order" }],
      conditions: [{ memory: "orders", op: "exists", not: true }],
    },
    {
      id: "support-daily-work",
      name: "Support's daily work",
      effect: "allow",
      reason: "Support needs these tools to answer customers.",
      targets: ["shop", "helpdesk", "email", "handbook", "escalations", "built_in"].map((pack) => ({ pack })),
      subjects: [{ group: "support" }],
    },
  ],
};

export async function addToolRules(service: Service, caller: Caller): Promise<void> {
  const { revision } = await getToolRules(service, caller.workspace_id);
  await saveToolRules(service, caller, { policy: POLICY, revision, note: "Loaded the sample" });
}
