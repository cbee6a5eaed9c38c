import { diffPolicies, lintPolicy } from "@rulebench/policy-core/analysis";
import { expect, test, vi } from "vitest";
import { policyOf } from "../support/calls.js";

// A new operator may start out as opaque, so one is made so here.
vi.mock("../../src/conditions/operators/contains.js", async (original) => ({
  contains: { ...(await original()).contains, analysis: { kind: "opaque" } },
}));

const has = (value, effect = "block") => ({ effect, conditions: [{ path: "text", op: "contains", value }] });
const documentOf = (...rules) => policyOf(rules).document;

test("of an opaque operator, analysis proves only that a condition agrees with itself", () => {
  expect(lintPolicy(documentOf(has("a"), has("a", "allow")))).toMatchObject([{ kind: "unreachable" }]);
  expect(lintPolicy(documentOf(has("a", "allow"), has("a")))).toEqual([]);
  expect(lintPolicy(documentOf(has("a"), has("ab")))).toEqual([]);
  expect(diffPolicies(documentOf(has("a")), documentOf(has("a"), has("a", "ask"))).result).toBe("same");
  expect(diffPolicies(documentOf(has("a")), documentOf(has("b"))).result).toBe("unknown");
});
