import { diffPolicies, loadPolicyTest, runPolicyTests } from "@rulebench/policy-core/analysis";
import { expect, test } from "vitest";

const policyOf = (...redact) => ({ version: 1, default: "allow", rules: [], redact });
const mail = { id: "mail", targets: [{ tool: "get_user" }], find: ["emails"] };
const sample = {
  name: "The address is hidden",
  call: { tool: "get_user" },
  result: { name: "Bo", email: "bo@a.example" },
  expect: { effect: "allow", result: { email: "[redacted]", name: "Bo" } },
};
const run = (policy, written) => runPolicyTests(policy, [loadPolicyTest(written).value]).results[0];

test("a test passes only if the model gets what it expects of the sample result", () => {
  expect(run(policyOf(mail), sample).passed).toBe(true);
  expect(run(policyOf({ ...mail, targets: [{ tool: "other" }] }), sample)).toMatchObject({
    passed: false,
    message:
      'Expected the model to get {"email":"[redacted]","name":"Bo"}, but it got {"email":"bo@a.example","name":"Bo"}.',
  });
});

test("an earlier step can expect a result too", () => {
  const { name, ...step } = sample;
  const written = { name, earlier: [step], call: { tool: "other" }, expect: { effect: "allow" } };
  expect(run(policyOf(mail), written).passed).toBe(true);
  expect(run(policyOf({ id: "cards", find: ["card_numbers"] }), written)).toMatchObject({ step: 0 });
});

test.each([
  ["result", { ...sample, result: undefined }],
  ["expect.result", { ...sample, expect: { effect: "allow" } }],
  ["expect.result", { ...sample, expect: { ...sample.expect, effect: "block" } }],
])("a sample result that could not be checked is refused at %s", (path, written) => {
  expect(loadPolicyTest(written).problems).toMatchObject([{ path }]);
});

test("a diff names the entries that are added, changed and removed, whatever the order of their keys", () => {
  const before = policyOf(mail, { id: "dob", paths: ["dob"] }, { id: "keys", find: ["secrets"] });
  const after = policyOf({ paths: ["dob"], id: "dob" }, { ...mail, find: ["ibans"] }, { ...mail, id: "new" });
  expect(diffPolicies(before, after).redact).toEqual([
    { id: "mail", change: "changed" },
    { id: "new", change: "added" },
    { id: "keys", change: "removed" },
  ]);
  expect(diffPolicies(before, before)).not.toHaveProperty("redact");
});
