# An agent that answers customers on behalf of a support team. It may do only what is listed here.
version: 1
default: block
rules:
  - id: agents-never-delete
    effect: block
    reason: Only a person deletes or exports customer data.
    targets: [{ tool: "delete_*" }, { tool: "export_*" }]
    subjects: [{ agent: "*" }]

  - id: big-refunds
    effect: block
    reason: Refunds over 500 go through finance.
    targets: [{ tool: issue_refund }]
    conditions:
      # To many payment APIs, no amount means the whole order.
      - { path: amount, op: gt, value: 500, required: true }

  - id: small-refunds
    effect: allow
    targets: [{ tool: issue_refund }]
    subjects: [{ group: support }]
    conditions:
      - { path: amount, op: gt, value: 0 }
      - { path: amount, op: lte, value: 50 }

  - id: refunds-within-own-limit
    effect: allow
    targets: [{ tool: issue_refund }]
    subjects: [{ group: support }]
    conditions:
      - { path: amount, op: gt, value: 0 }
      # For a person with no such attribute this is unknown, and an allow rule is then skipped.
      - { path: amount, op: lte, value_from: user.attributes.refund_limit }

  - id: other-refunds
    effect: ask
    reason: This refund is over your limit, so it needs a second look.
    targets: [{ tool: issue_refund }]
    subjects: [{ group: support }]

  - id: no-mass-mail
    effect: block
    reason: A reply goes to five addresses at most.
    targets: [{ tool: send_email }]
    conditions:
      - { path: "to[*]", op: exists, match: { at_least: 6 } }

  - id: only-our-links
    effect: block
    reason: Emails link to our own site alone.
    targets: [{ tool: send_email }]
    conditions:
      - { path: "links[*]", op: host_in, value: [example.com, "*.example.com"], not: true, match: any }

  - id: account-takeover
    effect: ask
    reason: Check who the customer is before changing how they sign in or where their orders go.
    targets: [{ tool: change_email }, { tool: change_address }, { tool: reset_password }]
    subjects: [{ group: support }]
    sources: [chat, subagent, mcp] # Nobody is there to ask in a workflow, so the default blocks it.

  - id: everyday-support
    effect: allow
    targets:
      - { tool: "get_*" }
      - { tool: "search_*" }
      - { tool: "*_ticket" }
      - { tool: send_email }
    subjects: [{ group: support }]
