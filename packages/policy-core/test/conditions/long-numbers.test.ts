import { compileConditions } from "@rulebench/policy-core";
import { diffPolicies, lintPolicy } from "@rulebench/policy-core/analysis";
import { expect, test } from "vitest";
import { callOf, policyOf } from "../support/calls.js";

const onId = (op, value, more = {}) => ({ path: "id", op, value, ...more });
const documentOf = (...rules) => policyOf(rules).document;

test.each([
  [onId("eq", 5), "9007199254740993", "unknown"],
  [onId("eq", 5, { not: true }), "-9007199254740993", "unknown"],
  [onId("in", [5, 6]), "9007199254740992", "unknown"],
  [onId("eq", 9007199254740991), "9007199254740991", "matched"],
  [onId("gt", 500), "9007199254740993", "matched"],
  [onId("lt", 1e18), "9007199254740993", "matched"],
  [onId("lte", 1e18), "1000000000000000001", "unknown"],
])("%j on the number %s is %s", (condition, digits, result) => {
  const params = JSON.parse(`{ "id": ${digits} }`);
  expect(compileConditions([condition]).test({ params })).toBe(result);
  const { rule_id, unknown } = policyOf([{ conditions: [condition] }]).decide(callOf({ params }));
  expect([rule_id, unknown?.length]).toEqual(["r1", result === "unknown" ? 1 : undefined]);
});

test("analysis knows that a rounded number is unknown for equality alone", () => {
  const equal = { conditions: [onId("eq", 5)] };
  const between = { conditions: [onId("gte", 5), onId("lte", 5)] };
  const { result, examples } = diffPolicies(documentOf(equal), documentOf(between));
  expect(result).toBe("different");
  expect(Number.isSafeInteger(examples[0].call.params.id)).toBe(false);
  expect(lintPolicy(documentOf(between, equal))).toEqual([]);
  expect(lintPolicy(documentOf(equal, between))).toMatchObject([{ kind: "unreachable" }]);
});
