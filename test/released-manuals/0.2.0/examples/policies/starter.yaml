# Rules are read from the top, and the first one that matches a call decides it.
version: 1
default: block # What happens when no rule matches: allow, block or ask.
rules:
  - id: reading
    effect: allow
    targets: [{ tool: "get_*" }, { tool: "list_*" }, { tool: "read_*" }, { tool: "search_*" }]

  - id: big-refunds
    effect: ask
    reason: A person approves refunds over 500.
    targets: [{ tool: "refund_*" }]
    conditions:
      # With `required`, leaving the amount out does not get round the rule.
      - { path: amount, op: gt, value: 500, required: true }

  - id: small-refunds
    effect: allow
    targets: [{ tool: "refund_*" }]
