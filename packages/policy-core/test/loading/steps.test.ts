import { compilePolicy, compilePolicyInSteps, loadPolicy } from "@rulebench/policy-core";
import { expect, test } from "vitest";

test("a policy that is compiled in steps pauses for each rule, and is the same policy", () => {
  const rules = Array.from({ length: 50 }, (_, index) => ({
    id: `rule${index}`,
    effect: "Allow",
    enabled: index % 2 === 1,
    targets: [{ tool: `tool${index}` }],
  }));
  const document = { version: 1, default: "block", rules };
  const steps = compilePolicyInSteps(document);
  let pauses = 0;
  let step = steps.next();
  for (; !step.done; step = steps.next()) pauses++;

  expect(pauses).toBeGreaterThanOrEqual(2 * rules.length);
  const call = { tool: "tool49", user: { id: "u", role: "member", groups: [] }, source: "chat", params: {} };
  expect(step.value.explain(call)).toEqual(compilePolicy(document).explain(call));
  expect(step.value.decide(call).rule_id).toBe("rule49");
  expect(Object.isFrozen(step.value.document.rules[0].targets[0])).toBe(true);
});

test("the problems of rules keep their place among the document's", () => {
  const { problems } = loadPolicy({ version: 2, rules: [{ id: "a", effect: "deny" }], default: "no" });
  expect(problems.map(({ path }) => path)).toEqual(["version", "rules[0].effect", "default"]);
});
