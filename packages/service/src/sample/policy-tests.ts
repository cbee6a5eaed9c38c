import type { PolicyTest } from "@rulebench/policy-core/analysis";
import { createPolicyTest } from "../policy-tests/index.js";
import type { Caller } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { getMember } from "../workspaces/index.js";

type SampleTest = Omit<PolicyTest, "call"> & {
  member: string;
  call: Pick<PolicyTest["call"], "tool" | "pack" | "params">;
};

const refund = (amount?: number): SampleTest["call"] => ({
  tool: "refund_order",
  pack: "shop",
  params: { order_id: "1042", amount, reason: "It arrived broken." },
});

/** They leave some rules untested, so that the Tests tab has those to point out. */
const TESTS: readonly SampleTest[] = [
  {
    name: "Support refunds a small amount alone",
    member: "maya",
    call: refund(40),
    expect: { effect: "allow", rule_id: "support-daily-work" },
  },
  {
    name: "A refund over a person's own limit needs approval",
    member: "maya",
    call: refund(250),
    expect: { effect: "ask", rule_id: "refunds-over-own-limit" },
  },
  {
    name: "Support cannot refund 900",
    member: "jonas",
    call: refund(900),
    expect: { effect: "block", rule_id: "big-refunds" },
  },
  {
    name: "Leaving out the amount does not get round the limit",
    member: "jonas",
    call: refund(),
    expect: { effect: "block", rule_id: "big-refunds" },
  },
  { name: "Finance refunds any amount", member: "priya", call: refund(900), expect: { effect: "allow" } },
  {
    name: "A contractor cannot export customers",
    member: "theo",
    call: { tool: "export_customers", pack: "helpdesk", params: {} },
    expect: { effect: "block", rule_id: "contractors-no-exports" },
  },
];

export async function addPolicyTests(service: Service, caller: Caller): Promise<void> {
  for (const { member, call, ...test } of TESTS) {
    const { id, role, groups, attributes } = await getMember(service, caller.workspace_id, member);
    await createPolicyTest(service, caller, {
      ...test,
      call: { ...call, user: { id, role, groups, attributes } },
    });
  }
}
