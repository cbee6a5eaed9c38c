# Tests for ../policies/support-agent.yaml
defaults:
  user: { id: maya, groups: [support], attributes: { refund_limit: 200 } }
  agent: support-bot
tests:
  - name: A small refund goes through
    call: { tool: issue_refund, params: { amount: 20 } }
    expect: { effect: allow, rule_id: small-refunds }

  - name: So does one within the person's own limit
    call: { tool: issue_refund, params: { amount: 150 } }
    expect: { effect: allow, rule_id: refunds-within-own-limit }

  - name: Above that limit, someone must approve
    call: { tool: issue_refund, params: { amount: 300 } }
    expect: { effect: ask, rule_id: other-refunds }

  - name: An amount sent as text does not get round the cap
    call: { tool: issue_refund, params: { amount: "5000" } }
    expect: { effect: block, rule_id: big-refunds }

  - name: People outside support get nothing
    call: { tool: get_order, user: { id: sam, groups: [] } }
    expect: { effect: block, rule_id: null }

  - name: An agent never deletes
    call: { tool: delete_ticket }
    expect: { effect: block }
