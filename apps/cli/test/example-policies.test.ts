import { compileLoadedPolicy, compilePolicy } from "@rulebench/policy-core";
import { parsePolicy } from "@rulebench/policy-core/yaml";
import { describe, expect, test } from "vitest";
import { exampleText } from "./support/examples.js";

/** Each case is a call and the rule that should decide it, or null for the default. Every rule needs a case. */
function describeExample(file, defaults, cases) {
  describe(file, () => {
    const policy = compilePolicy(parsePolicy(exampleText(file)).value);
    const asKept = compileLoadedPolicy(JSON.parse(JSON.stringify(parsePolicy(exampleText(file)).value)));
    const user = { id: "ann", role: "member", groups: [] };

    test.each(cases)("%s %j goes to %s", (tool, params, rule, more = {}) => {
      const call = { user, source: "chat", ...defaults, tool, params, ...more };
      expect(policy.decide(call).rule_id).toBe(rule);
      expect(asKept.explain(call)).toEqual(policy.explain(call));
    });

    test("every rule decides one of the cases", () => {
      const reached = new Set(cases.map(([, , rule]) => rule));
      expect(policy.document.rules.filter(({ id }) => !reached.has(id))).toEqual([]);
    });
  });
}

const supporter = (attributes = {}) => ({
  user: { id: "bo", role: "member", groups: ["support"], attributes },
});
const outsider = { user: { id: "cy", role: "admin", groups: [] } };

describeExample("support-agent.yaml", { ...supporter(), agent: "helpdesk", source: "subagent" }, [
  ["delete_ticket", {}, "agents-never-delete"],
  ["issue_refund", { amount: 501 }, "big-refunds"],
  ["issue_refund", { amount: "20" }, "big-refunds"],
  ["issue_refund", {}, "big-refunds"],
  ["issue_refund", { amount: 50 }, "small-refunds"],
  ["issue_refund", { amount: 200 }, "refunds-within-own-limit", supporter({ refund_limit: 200 })],
  ["issue_refund", { amount: 201 }, "other-refunds", supporter({ refund_limit: 200 })],
  ["issue_refund", { amount: 200 }, "other-refunds"],
  ["issue_refund", { amount: -5 }, "other-refunds"],
  ["issue_refund", { amount: 5 }, null, outsider],
  ["send_email", { to: ["a", "b", "c", "d", "e", "f"] }, "no-mass-mail"],
  ["send_email", { to: ["a"], links: ["https://example.com", "https://example.com.test"] }, "only-our-links"],
  ["send_email", { to: ["a"], links: ["https://help.example.com/returns"] }, "everyday-support"],
  ["send_email", { to: ["a"] }, "everyday-support"],
  ["reset_password", {}, "account-takeover"],
  ["reset_password", {}, null, { source: "workflow" }],
  ["get_order", {}, "everyday-support"],
]);

describeExample("starter.yaml", {}, [
  ["get_order", {}, "reading"],
  ["refund_order", {}, "big-refunds"],
  ["refund_order", { amount: 500 }, "small-refunds"],
  ["delete_order", {}, null],
]);

describeExample("filesystem.yaml", { source: "mcp" }, [
  ["write_file", { path: "/srv/notes/plan.txt" }, "writes-outside-drafts"],
  ["edit_file", { path: "/srv/notes/drafts/a.txt" }, "writes"],
  ["move_file", {}, "moves"],
  ["directory_tree", {}, "reading"],
]);
