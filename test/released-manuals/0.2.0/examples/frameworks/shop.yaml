# A shop's support agent. All that the three examples enforce is here.
version: 1
default: allow

memory:
  refunded: { targets: [{ tool: refund }], sum: params.amount, per: user, within: 24h }
  orders: { targets: [{ tool: get_order }], last: result, by: params.order_id }

rules:
  - id: daily-budget
    effect: block
    reason: Refunds stop at 2,000 a day for each user.
    targets: [{ tool: refund }]
    conditions: [{ memory: refunded, op: gt, value: 2000 }]

  - id: big-refunds
    effect: ask
    reason: Refunds over 500 go through finance.
    approvers: [{ group: finance }]
    targets: [{ tool: refund }]
    conditions: [{ path: amount, op: gt, value: 500, required: true }]

  - id: pending-only
    effect: block
    reason: Only an order that was looked up and is pending can be cancelled.
    targets: [{ tool: cancel_order }]
    conditions: [{ memory: orders, path: status, op: eq, value: pending, not: true }]

  - id: given-addresses
    effect: block
    reason: Mail goes only to addresses that the user gave.
    targets: [{ tool: send_email }]
    conditions: [{ path: "to[*]", match: any, op: mentioned_in, value: [user_messages], not: true }]

redact:
  - id: no-cards-or-keys
    find: [card_numbers, secrets]
