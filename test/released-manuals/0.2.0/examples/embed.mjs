import { compilePolicy } from "@rulebench/policy-core";

const overLimit = { path: "amount", op: "gt", value: 500 };
const rule = { id: "big-refunds", effect: "block", targets: [{ tool: "refund_*" }], conditions: [overLimit] };
const policy = compilePolicy({ version: 1, default: "allow", rules: [rule] });

const user = { id: "mina", role: "member", groups: ["support"] };
const decision = policy.decide({ tool: "refund_order", user, source: "chat", params: { amount: 900 } });
console.log(decision.effect, decision.rule_id); // block big-refunds
