import { evaluate } from "@rulebench/rule-eval";
import { expect, test } from "vitest";
import { judging, newFileDiff, requestsOf } from "../scripted.js";

const rule = (id, fields = {}) => ({ id, statement: `Rule <${id}>.`, ...fields });
const input = { code: newFileDiff("src/api/pay.ts", ["charge();"]) };
const judged = async (rules, options = {}, given = input) =>
  (await evaluate(judging("ALLOW"), rules, given, options)).rule_verdicts.map(({ rule_id }) => rule_id);

test("DENY beats NEEDS_CONFIRMATION beats ALLOW", async () => {
  const model = judging(({ system }) => ({
    verdict: /Rule <(\w+)>/.exec(system)[1],
    fix_suggestion: "Mend it.",
  }));
  const rules = ["ALLOW", "NEEDS_CONFIRMATION", "DENY"].map((id) => rule(id));
  expect((await evaluate(model, rules.slice(0, 1), input)).overall_verdict).toBe("ALLOW");
  expect((await evaluate(model, rules.slice(0, 2), input)).overall_verdict).toBe("NEEDS_CONFIRMATION");
  expect(await evaluate(model, rules, input)).toMatchObject({
    overall_verdict: "DENY",
    violations: [{ rule_id: "DENY" }],
    warnings: [{ rule_id: "NEEDS_CONFIRMATION" }],
    rules_evaluated: 3,
    rules_passed: 1,
    rules_violated: 1,
    rules_uncertain: 1,
    fix_summary: "- Mend it.\n- Mend it.",
  });
});

test("only rules in force are judged", async () => {
  const statuses = ["DRAFT", "REVIEW", "APPROVED", "EFFECTIVE", "SUPERSEDED", "RETIRED"];
  expect(await judged(statuses.map((status) => rule(status, { status })))).toEqual(["APPROVED", "EFFECTIVE"]);
});

test("SHOULD is judged only in posthoc, and MAY and INFO never", async () => {
  const rules = ["MUST", "MUST_NOT", "SHOULD", "MAY", "INFO"].map((modality) => rule(modality, { modality }));
  expect(await judged(rules)).toEqual(["MUST", "MUST_NOT"]);
  expect(await judged(rules, { mode: "posthoc" })).toEqual(["MUST", "MUST_NOT", "SHOULD"]);
});

test.each([
  ...["src/**", "src/", "*.ts", "**/*.{js,ts}", "src/*/pay.t?", "./src/api/pay.ts", "billing"].map(
    (entry) => [entry, 1],
  ),
  ...["src/*", "*.js", "api", "lib/**", "Billing", `${"*a".repeat(200)}b`].map((entry) => [entry, 0]),
])("the scope %.30s applies %i time(s)", async (entry, count) => {
  expect(await judged([rule("a", { scope: [entry] })], { scope: "billing" })).toHaveLength(count);
});

test("a scope also matches the old name of a moved file, and a path given in files", async () => {
  const rules = [rule("a", { scope: ["secure/**"] })];
  const code = "diff --git a/secure/k.js b/open/k.js\nrename from secure/k.js\nrename to open/k.js\n";
  expect(await judged(rules, {}, { code })).toEqual(["a"]);
  expect(await judged(rules, {}, { intent: "Edit the keys.", files: [{ path: "secure/k.js" }] })).toEqual([
    "a",
  ]);
});

test("whole files are judged as code, with the intent", async () => {
  const model = judging("ALLOW");
  await evaluate(model, [rule("a")], { files: [{ path: "x.py", content: "import os" }], intent: "Tidy up." });
  expect(requestsOf(model)[0].prompt).toMatch(/Tidy up\..*FILE "x.py".*\+ {4}1 \| import os/s);
});

test("max_rules keeps the most severe, names the rest, and is never ALLOW", async () => {
  const rules = ["LOW", "CRITICAL", "MEDIUM"].map((severity) => rule(severity, { severity }));
  expect(await judged(rules, { severity_min: "MEDIUM" })).toEqual(["CRITICAL", "MEDIUM"]);
  expect(await evaluate(judging("ALLOW"), rules, input, { max_rules: 1 })).toMatchObject({
    overall_verdict: "NEEDS_CONFIRMATION",
    rules_left_out: [{ rule_id: "MEDIUM" }, { rule_id: "LOW" }],
  });
});

test("no rule in force needs confirmation, while none in scope is allowed", async () => {
  const none = await evaluate(judging("DENY"), [rule("a", { status: "DRAFT" })], input);
  expect(none).toMatchObject({
    overall_verdict: "NEEDS_CONFIRMATION",
    reason: expect.stringContaining("in force"),
  });
  const elsewhere = await evaluate(judging("DENY"), [rule("a", { scope: ["docs/**"] })], input);
  expect(elsewhere).toMatchObject({ overall_verdict: "ALLOW", rules_evaluated: 0 });
});
