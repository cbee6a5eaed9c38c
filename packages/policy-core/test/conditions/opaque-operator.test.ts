import { afterAll, expect, test, vi } from "vitest";

// A new operator may start out as opaque, so one is made so here, in modules that no other file gets.
const CONTAINS = "../../src/conditions/operators/contains.js";
vi.resetModules();
vi.doMock(CONTAINS, async (original) => ({
  contains: { ...(await original()).contains, analysis: { kind: "opaque" } },
}));
afterAll(() => {
  vi.doUnmock(CONTAINS);
  vi.resetModules();
});
const { diffPolicies, lintPolicy } = await import("@rulebench/policy-core/analysis");
const { policyOf } = await import("../support/calls.js");

const has = (value, effect = "block") => ({ effect, conditions: [{ path: "text", op: "contains", value }] });
const documentOf = (...rules) => policyOf(rules).document;

test("of an opaque operator, analysis proves only that a condition agrees with itself", () => {
  expect(lintPolicy(documentOf(has("a"), has("a", "allow")))).toMatchObject([{ kind: "unreachable" }]);
  expect(lintPolicy(documentOf(has("a", "allow"), has("a")))).toEqual([]);
  expect(lintPolicy(documentOf(has("a"), has("ab")))).toEqual([]);
  expect(diffPolicies(documentOf(has("a")), documentOf(has("a"), has("a", "ask"))).result).toBe("same");
  expect(diffPolicies(documentOf(has("a")), documentOf(has("b"))).result).toBe("unknown");
});
