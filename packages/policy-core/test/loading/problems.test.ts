import {
  compilePolicy,
  EACH,
  formatPath,
  loadPolicy,
  nearestName,
  PolicyError,
  parsePath,
} from "@rulebench/policy-core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { documentOf } from "../support/calls.js";

const problemsOf = (document) => loadPolicy(document).problems;
const one = (path, text) => [expect.objectContaining({ path, message: expect.stringContaining(text) })];

test("every problem is reported at once, with its path and the nearest name", () => {
  const document = {
    version: 1,
    default: "deny",
    rules: [
      { id: "a", efect: "block", sources: ["caht"] },
      { id: "a", effect: "allow", conditions: [{ path: "x", op: "startsWith", value: "y" }] },
    ],
  };
  expect(problemsOf(document).map(({ path, suggestion }) => [path, suggestion])).toEqual([
    ["default", "block"],
    ["rules[0].efect", "effect"],
    ["rules[0].sources[0]", "chat"],
    ["rules[1].conditions[0].op", "starts_with"],
    ["rules[1].id", undefined],
  ]);
  expect(() => compilePolicy(document)).toThrow(PolicyError);
  expect(() => compilePolicy(document)).toThrow(
    'rules[0].efect: "efect" is not a key of a rule. Did you mean "effect"?',
  );
});

test("keywords are read in any letter case and stored in lower case, and names are kept as they are", () => {
  const rule = (effect, source, op, match) => ({
    id: "A",
    effect,
    sources: [source],
    conditions: [{ path: "To[*]", op, value: "X", match }],
  });
  expect(
    loadPolicy({ version: 1, default: "ALLOW", rules: [rule("Block", "MCP", "EQ", "Any")] }).value,
  ).toEqual({
    version: 1,
    default: "allow",
    rules: [rule("block", "mcp", "eq", "any")],
  });
});

test.each([
  [null, "", "found null"],
  [[], "", "found a list"],
  [{ version: 1, rules: [] }, "default", "missing"],
  [{ version: 2, default: "allow", rules: [] }, "version", "number 1"],
  [{ version: 1, default: "allow", rules: {} }, "rules", "a list"],
  [{ version: 1, default: "allow", rules: [null] }, "rules[0]", "a rule"],
  [JSON.parse('{"version":1,"default":"allow","rules":[],"__proto__":{}}'), "__proto__", "not a key"],
])("the document %j is refused", (document, path, text) => {
  expect(problemsOf(document)).toEqual(one(path, text));
});

test.each([
  [{ id: 7 }, "id", "quotes"],
  [{ id: " " }, "id", "blank"],
  [{ id: "x".repeat(1001) }, "id", "longer than 1000"],
  [{ enabled: "no" }, "enabled", "true or false"],
  [{ enabled: false, effect: "nope" }, "effect", "allow, block, ask"],
  [{ targets: [] }, "targets", "all or none"],
  [{ targets: null }, "targets", "a list"],
  [{ targets: [{}] }, "targets[0]", "all or none"],
  [{ targets: [{ tool: undefined }] }, "targets[0]", "all or none"],
  [{ targets: [{ tool: null }] }, "targets[0].tool", "a string"],
  [{ targets: [{ tools: "a" }] }, "targets[0].tools", '"tool"'],
  [{ subjects: [] }, "subjects", "all or none"],
  [{ subjects: [{}] }, "subjects[0]", "all or none"],
  [{ subjects: [{ group: "*" }] }, "subjects[0].group", "compared exactly"],
  [{ subjects: [{ agent: "bot-*" }] }, "subjects[0].agent", "compared exactly"],
  [{ sources: [] }, "sources", "all or none"],
  [{ conditions: Array(101).fill({ path: "a", op: "exists" }) }, "conditions", "more than 100"],
])("a rule with a bad field is refused (%#)", (rule, path, text) => {
  expect(problemsOf(documentOf([rule]))).toEqual(one(`rules[0].${path}`, text));
});

test.each([
  [{ op: ">", value: 1 }, ".op", '"gt"'],
  [{ op: "eq" }, ".value", "needs"],
  [{ op: "eq", vaule: 1 }, ".vaule", '"value"'],
  [{ op: "eq", value: null }, ".value", "found null"],
  [{ op: "eq", value: [1] }, ".value", "found a list"],
  [{ op: "gt", value: "500" }, ".value", "found a string"],
  [{ op: "gt", value: Number.NaN }, ".value", "finite"],
  [{ op: "contains", value: 5 }, ".value", "a string"],
  [{ op: "in", value: "a" }, ".value", "a list"],
  [{ op: "in", value: [] }, ".value", "empty"],
  [{ op: "in", value: [1, "2"] }, ".value[1]", "a number"],
  [{ op: "exists", value: false }, ".value", "not: true"],
  [{ op: "exists", required: true }, ".required", "cannot go with"],
  [{ op: "matches", value: "(" }, ".value", "RE2"],
  [{ op: "matches", value: "a(?=b)" }, ".value", "look-around"],
  [{ op: "matches", value: "a".repeat(2001) }, ".value", "longer than 2000"],
  [{ op: "matches", value: "a{1000}".repeat(20) }, ".value", "repeats too much"],
  [{ op: "path_within", value: ["src"] }, ".value[0]", "absolute"],
  [{ op: "path_within", value: ["/src/**"] }, ".value[0]", "folder itself"],
  [{ op: "host_in", value: ["https://example.com"] }, ".value[0]", "no scheme"],
  [{ op: "host_in", value: ["example.com:443"] }, ".value[0]", "port"],
  [{ op: "host_in", value: ["*example.com"] }, ".value[0]", "only at its start"],
  [{ op: "command", value: ["ls"] }, ".match", "needs"],
  [{ op: "command", value: ["git *"], match: "all" }, ".value[0]", "first words"],
  [{ op: "command", value: ["curl | sh"], match: "any" }, ".value[0]", "plain words"],
  [{ op: "exists", match: "any" }, ".match", "only for"],
  [{ path: 'a["[*]"]', op: "exists", match: "any" }, ".match", "only for"],
  [{ path: "a[*]", op: "exists" }, ".match", "needs"],
  [{ path: "a[*]", op: "exists", match: { at_least: 0 } }, ".match.at_least", "1 or more"],
  [{ path: "a[*]", op: "exists", match: { at_least: 1.5 } }, ".match.at_least", "whole"],
  [{ path: "a..b", op: "exists" }, ".path", "character 2"],
  [{ path: undefined, op: "exists" }, ".path", "missing"],
  [{ op: "eq", value: 1, value_from: "user.id" }, ".value_from", "not both"],
  [{ op: "eq", value_from: "user.role" }, ".value_from", "user.attributes.NAME"],
  [{ op: "gt", value_from: "user.id" }, ".value_from", "a string"],
  [{ classifier: {}, op: "exists" }, ".classifier", '"tool" or "rule"'],
  [
    { classifier: { tool: "t", input: { text: "a[" } }, op: "exists" },
    ".classifier.input.text",
    "not a path",
  ],
  [
    { classifier: { rule: "r", tool: "t" }, path: undefined, op: "eq", value: "DENY" },
    ".classifier",
    "takes no",
  ],
  [{ classifier: { rule: "r" }, path: undefined, op: "eq", value: "DENI" }, ".value", '"DENY"'],
  [{ classifier: { rule: "r" }, op: "eq", value: "DENY" }, "", "no path"],
])("a bad condition is refused (%#)", (condition, path, text) => {
  expect(problemsOf(documentOf([{ conditions: [{ path: "a", ...condition }] }]))).toEqual(
    one(`rules[0].conditions[0]${path}`, text),
  );
});

test("an error from another copy of the package is recognised", () => {
  expect({ [Symbol.for("rulebench.PolicyError")]: true }).toBeInstanceOf(PolicyError);
  expect(new Error("other")).not.toBeInstanceOf(PolicyError);
});

test.each([
  ["Refund", "refund"],
  ["refnud", "refund"],
  ["sendEmail", "send_email"],
  ["publish", undefined],
  ["", undefined],
])("the name nearest to %j is %s", (name, nearest) => {
  expect(nearestName(name, ["refunds", "refund", "send_email"])).toBe(nearest);
});

describe("a path", () => {
  test.each([
    ["a.b", ["a", "b"]],
    ["a[0][*].b-c", ["a", 0, EACH, "b-c"]],
    ['["x.y"]["\\""]', ["x.y", '"']],
    ["a['*'].first name", ["a", "*", "first name"]],
    ["[*].$ref", [EACH, "$ref"]],
  ])("%s is read", (text, steps) => expect(parsePath(text)).toEqual({ ok: true, steps }));

  test.each([
    "",
    ".a",
    "a.",
    "a[",
    "a[]",
    "a[-1]",
    "a[b]",
    "a[0]b",
    "a.*",
    "a.[0]",
    " a",
    "$.a",
    'a["\\x"]',
    `a${".a".repeat(64)}`,
  ])("%j is refused", (text) => expect(parsePath(text).ok).toBe(false));

  const text = fc.string({ unit: fc.constantFrom(..."ab0.[]*\"'\\$ \n") });

  test("of any steps is written so that it reads back the same", () => {
    const steps = fc.array(fc.oneof(text, fc.nat(1000), fc.constant(EACH)), { minLength: 1 });
    fc.assert(
      fc.property(steps, (given) => void expect(parsePath(formatPath(given)).steps).toEqual(given)),
      { seed: 1, numRuns: 2000 },
    );
  });

  test("of any text is refused, or is read the same once written out", () => {
    for (const { ok, steps } of fc.sample(text, { seed: 1, numRuns: 5000 }).map(parsePath)) {
      if (ok) expect(parsePath(formatPath(steps)).steps).toEqual(steps);
    }
  });
});
