import { compilePolicy, createGate, loadPolicy, policyDecider } from "@rulebench/policy-core";
import { diffApprovers } from "@rulebench/policy-core/analysis";
import { createGuard } from "@rulebench/policy-core/guard";
import { expect, test, vi } from "vitest";

const rule = { id: "big", effect: "ask", approvers: [{ group: "finance" }], expires: "4 H" };
const documentOf = (changes = {}) => ({ version: 1, default: "allow", rules: [{ ...rule, ...changes }] });
const policy = compilePolicy(documentOf());
const user = { id: "mina", role: "member", groups: [] };

test.each([
  [{ approvers: [] }, "approvers", "Nobody could answer"],
  [{ approvers: [{}] }, "approvers[0]", "role, group, user"],
  [{ approvers: [{ agent: "bot" }] }, "approvers[0].agent", "not a key of an approver"],
  [{ approvers: [{ group: "fin*" }] }, "approvers[0].group", "compared exactly"],
  [{ expires: 4 }, "expires", "such as 90s"],
  [{ effect: "allow" }, "approvers", 'whose effect or if_unknown is "ask"'],
])("a rule with %j is refused", (changes, path, message) => {
  expect(loadPolicy(documentOf(changes)).problems[0]).toMatchObject({
    path: `rules[0].${path}`,
    message: expect.stringContaining(message),
  });
});

test("the person who calls is never asked for a rule with approvers, and their yes does not count", async () => {
  const approver = vi.fn(() => ({ status: "approved" }));
  const gate = createGate({ decider: policyDecider({ policy }), approver });
  const admitted = await gate.admit({ tool: "refund", user });
  expect(admitted).toMatchObject({ mayRun: false, status: "unanswered" });
  expect(admitted.refusal.reason).toContain("only group finance may approve it");
  expect(approver).not.toHaveBeenCalled();

  const { call, decision } = admitted;
  expect((await gate.resume({ call, decision }).answerWith({ status: "approved" })).mayRun).toBe(false);
});

test("with a policy file, onAsk is told the approvers, and may not answer as the person who calls", async () => {
  const onAsk = vi
    .fn()
    .mockReturnValueOnce({ approved: true, by: "fay" })
    .mockReturnValue({ approved: true, by: "mina" });
  const refund = createGuard({ policy, user, onAsk }).wrap("refund", () => "done");
  expect([await refund({}), await refund({})]).toMatchObject(["done", { refused: true }]);
  expect(onAsk.mock.calls[0][0].decision).toMatchObject({ approvers: rule.approvers, expires: "4h" });
});

test("a block that asks when unsure names its approvers only then", () => {
  const conditions = [{ path: "amount", op: "gt", value: 500 }];
  const unsure = compilePolicy(documentOf({ effect: "block", if_unknown: "ask", conditions }));
  const approversFor = (amount) =>
    unsure.decide({ tool: "refund", user, source: "chat", params: { amount } }).approvers;
  expect([approversFor(900), approversFor("900")]).toEqual([undefined, rule.approvers]);
});

test("a diff finds calls that go to other approvers, also by a change of order, and proves a new id harmless", () => {
  const refunds = { id: "refunds", effect: "ask", targets: [{ tool: "refund" }] };
  const withRules = (...rules) => ({ version: 1, default: "allow", rules });
  expect(diffApprovers(withRules(rule, refunds), withRules(refunds, rule))).toMatchObject({
    result: "different",
    examples: [{ call: { tool: "refund" }, before: "group finance", after: null }],
  });
  expect(diffApprovers(documentOf(), documentOf({ id: "renamed" })).result).toBe("same");
});
