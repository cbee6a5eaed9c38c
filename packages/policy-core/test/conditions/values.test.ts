import { compileConditions, describeCondition, PolicyError } from "@rulebench/policy-core";
import { describe, expect, test } from "vitest";
import { resultOf, USER } from "../support/calls.js";

const [YES, NO, UNKNOWN] = ["matched", "not_matched", "unknown"];

describe.each([
  ["eq", "a", "a", "A"],
  ["eq", 0, -0, 1],
  ["eq", false, false, true],
  ["in", ["a", "b"], "b", "ab"],
  ["in", [1, 2], 2, 3],
  ["gt", 5, 5.5, 5],
  ["gte", 5, 5, 4],
  ["lt", 5, 4, 5],
  ["lte", 5, 5, 6],
  ["contains", "b", "abc", "ac"],
  ["starts_with", "a", "ab", "ba"],
  ["ends_with", "a", "ba", "a\n"],
  ["glob", "rm *", "rm a/b\nc", " rm a"],
  ["matches", "b+c", "a\nbbcd", "b c"],
  ["path_within", ["/a"], "/a/b", "/ab"],
  ["host_in", ["a.test"], "https://a.test/", "https://b.test/"],
])("%s %j", (op, value, hit, miss) => {
  const both = (params, more = {}) =>
    [false, true].map((not) => resultOf({ path: "a.b", op, value, not, ...more }, params));

  test("compares a value of its type, and not turns that round", () => {
    expect(both({ a: { b: hit } })).toEqual([YES, NO]);
    expect(both({ a: { b: miss } })).toEqual([NO, YES]);
  });

  test("converts nothing, so another type or shape is unknown", () => {
    const others = ["5", "false", 1, true].filter((other) => typeof other !== typeof hit);
    for (const b of [...others, [hit], { hit }, Number.NaN, Number.POSITIVE_INFINITY, 5n])
      expect(both({ a: { b } })).toEqual([UNKNOWN, UNKNOWN]);
    for (const a of [JSON.stringify({ b: hit }), [{ b: hit }], 0, false, ""])
      expect(both({ a })).toEqual([UNKNOWN, UNKNOWN]);
  });

  test("does not match nothing, nor know that it differs", () => {
    for (const params of [{}, { a: null }, { a: {} }, { a: { b: null } }, { a: Object.create({ b: hit }) }]) {
      expect(both(params)).toEqual([NO, UNKNOWN]);
      expect(both(params, { required: true })).toEqual([UNKNOWN, UNKNOWN]);
    }
  });
});

test.each([
  ["a", { a: false }, YES, NO],
  ["a", { a: "" }, YES, NO],
  ["a", { a: null }, NO, YES],
  ["a.b.c", {}, NO, YES],
  ["a[1]", { a: [0] }, NO, YES],
  ["toString", {}, NO, YES],
  ["__proto__", {}, NO, YES],
  ["__proto__", JSON.parse('{"__proto__":1}'), YES, NO],
  ["a.length", { a: [0] }, UNKNOWN, UNKNOWN],
  ["a[0]", { a: { 0: 1 } }, UNKNOWN, UNKNOWN],
  ["a[0]", { a: "text" }, UNKNOWN, UNKNOWN],
  ['a["x.y"]', { a: { "x.y": 1 } }, YES, NO],
  ["x.y", { "x.y": 1 }, NO, YES],
])("%s exists in %j: %s, and with not: %s", (path, params, plain, negated) => {
  expect([false, true].map((not) => resultOf({ path, op: "exists", not }, params))).toEqual([plain, negated]);
});

describe("a list", () => {
  const results = (ids, more = {}) =>
    ["any", "all", { at_least: 2 }].map((match) =>
      resultOf({ path: "ids[*]", op: "eq", value: 1, match, ...more }, { ids }),
    );

  test.each([
    [[1, 1], {}, [YES, YES, YES]],
    [[1, 2], {}, [YES, NO, NO]],
    [[1, "1"], {}, [YES, UNKNOWN, UNKNOWN]],
    [[2, "1"], {}, [UNKNOWN, NO, NO]],
    [[1, null], {}, [YES, NO, NO]],
    [[1, 2], { not: true }, [YES, NO, NO]],
    [[1, null], { not: true }, [UNKNOWN, NO, NO]],
    ["[1]", {}, [UNKNOWN, UNKNOWN, UNKNOWN]],
    [{ 0: 1 }, { not: true }, [UNKNOWN, UNKNOWN, UNKNOWN]],
  ])("%j with %j is, for any, all and at least 2: %j", (ids, more, expected) => {
    expect(results(ids, more)).toEqual(expected);
  });

  test.each([[[]], [null], [undefined]])("that is %j counts as one value", (ids) => {
    expect(results(ids)).toEqual([NO, UNKNOWN, NO]);
    expect(results(ids, { not: true })).toEqual([NO, UNKNOWN, NO]);
    expect(results(ids, { required: true })).toEqual([UNKNOWN, UNKNOWN, UNKNOWN]);
    expect(results(ids, { op: "exists", value: undefined })).toEqual([NO, NO, NO]);
    expect(results(ids, { op: "exists", value: undefined, not: true })).toEqual([YES, YES, NO]);
  });

  test("may meet two conditions with different items", () => {
    const conditions = compileConditions([
      { path: "items[*].kind", op: "eq", value: "gift", match: "any" },
      { path: "items[*].price", op: "gt", value: 100, match: "any" },
    ]);
    expect(
      conditions.test({
        params: {
          items: [
            { kind: "gift", price: 1 },
            { kind: "book", price: 200 },
          ],
        },
      }),
    ).toBe(YES);
  });

  test("shows in the trace as its values, or as what stood in its place", () => {
    const conditions = compileConditions([{ path: "to[*].name", op: "eq", value: "a", match: "any" }]);
    const [values, text, absent] = [[{ name: "a" }, {}, { name: 2 }], "[]", undefined].map(
      (to) => conditions.explain({ params: { to } })[0],
    );
    expect(values.found).toEqual(["a", 2]);
    expect(text).toMatchObject({ found: "[]", why: "to[*].name runs into a string where it needs a list" });
    expect(absent).not.toHaveProperty("found");
  });
});

test.each([
  ["eq", "Prod", "pROD"],
  ["in", ["x", "Prod"], "PROD"],
  ["contains", "Σ", "οδοσ"],
  ["ends_with", "σ", "ΟΔΟΣ"],
  ["glob", "DROP *", "drop table"],
  ["matches", "^DROP\\s", "drop table"],
  ["path_within", ["/Users/a"], "/users/A/x"],
])("ignore_case makes %s %j match %j", (op, value, a) => {
  expect(resultOf({ path: "a", op, value }, { a })).toBe(NO);
  expect(resultOf({ path: "a", op, value, ignore_case: true }, { a })).toBe(YES);
});

test("patterns and globs that make other engines backtrack for ever give an answer", () => {
  const a = `${"a".repeat(50_000)}!`;
  expect(resultOf({ path: "a", op: "matches", value: "^(a+)+$" }, { a })).toBe(NO);
  expect(resultOf({ path: "a", op: "glob", value: `${"*a".repeat(30)}*b*` }, { a })).toBe(NO);
});

describe("value_from", () => {
  const user = {
    ...USER,
    attributes: { limit: 100, homes: ["/home/u1"], "cost.centre": "c1", odd: "(", none: [] },
  };

  test.each([
    ["eq", "user.id", "u1", YES],
    ["eq", "user.id", "u2", NO],
    ["lte", "user.attributes.limit", 100, YES],
    ["path_within", "user.attributes.homes", "/home/u1/a", YES],
    ["eq", 'user.attributes["cost.centre"]', "c1", YES],
    ["eq", "user.attributes.absent", undefined, UNKNOWN],
    ["eq", "user.attributes.constructor", "x", UNKNOWN],
    ["contains", "user.attributes.limit", "100", UNKNOWN],
    ["matches", "user.attributes.odd", "(", UNKNOWN],
    ["in", "user.attributes.none", "x", UNKNOWN],
  ])("%s %s on %j is %s", (op, value_from, a, expected) => {
    expect(resultOf({ path: "a", op, value_from }, { a }, { user })).toBe(expected);
  });

  test("is unknown where there is no user", () => {
    expect(resultOf({ path: "a", op: "eq", value_from: "user.id" }, {})).toBe(UNKNOWN);
  });
});

test("in a bare list, a failed condition outweighs an unknown one, and classifiers are refused", () => {
  const conditions = compileConditions([
    { path: "a", op: "gt", value: 1 },
    { path: "b", op: "exists" },
  ]);
  expect([{ a: "2" }, { a: "2", b: 1 }, { a: 2, b: 1 }].map((params) => conditions.test({ params }))).toEqual(
    [NO, UNKNOWN, YES],
  );
  expect(() => compileConditions([{ classifier: { tool: "scan" }, op: "exists" }])).toThrow(PolicyError);
});

test.each([
  [{ path: "amount", op: "gt", value: 500, required: true }, "amount is over 500 (required)"],
  [
    { path: "to[*]", op: "ends_with", value: "@a.test", not: true, match: "any" },
    'any of to[*] does not end with "@a.test"',
  ],
  [
    { path: "line", op: "command", value: ["ls", "cd"], match: "all" },
    'each of the commands in line starts with one of "ls", "cd"',
  ],
  [{ path: "id", op: "matches", value: String.raw`^INV-\d+\.$` }, String.raw`id matches "^INV-\d+\.$"`],
  [{ path: "file", op: "path_within", value: [String.raw`C:\app`] }, String.raw`file is within "C:\app"`],
  [{ path: "owner", op: "eq", value_from: "user.id" }, "owner is user.id"],
  [{ classifier: { tool: "scan" }, path: "pii", op: "exists" }, "pii in the answer of scan exists"],
  [{ classifier: { rule: "polite" }, op: "eq", value: "DENY" }, 'the verdict of rule polite is "DENY"'],
])("%j reads as a sentence", (condition, sentence) => {
  expect(describeCondition(condition)).toBe(sentence);
});
