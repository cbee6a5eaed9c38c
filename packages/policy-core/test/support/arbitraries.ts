// Random policies and calls over a few names, so that they often meet.
import { EFFECTS, SOURCES } from "@rulebench/policy-core";
import fc from "fast-check";

const oneOf = (...values) => fc.constantFrom(...values);
const some = (item, maxLength = 2) => fc.array(item, { minLength: 1, maxLength });
const record = (fields, ...requiredKeys) => fc.record(fields, { requiredKeys, noNullPrototype: true });
const filled = (fields) => record(fields).filter((entry) => Object.keys(entry).length > 0);
const mostly = (value, oddsOfNone) => fc.option(value, { nil: undefined, freq: oddsOfNone });
const withoutGaps = (value) => JSON.parse(JSON.stringify(value));

const TOOLS = ["get", "get_a", "get_b", "put_a", "put.a", "Get", "__proto__"];
const PACKS = ["git", "github", "mail"];

const text = oneOf("a", "ab", "AB", "b\na", "", "5", "u1");
const number = oneOf(-1, 0, 2.5, 5, 10);
const group = oneOf("g1", "g2", "g3", "g4");
const role = oneOf("admin", "member");
const userId = oneOf("u1", "u2", "u3");

const target = filled({
  tool: oneOf(...TOOLS, "*", "g*", "get*", "get_*", "*_a", "p*a", "g*t*"),
  pack: oneOf(...PACKS, "*", "git*"),
});

const subject = fc.oneof(
  record({ group }, "group"),
  record({ user: userId }, "user"),
  record({ agent: oneOf("*", "bot", "triage") }, "agent"),
  filled({ role, group, user: userId, agent: oneOf("*", "bot") }),
);

const comparison = fc.oneof(
  record({ op: oneOf("eq"), value: fc.oneof(text, number, fc.boolean()) }, "op", "value"),
  record({ op: oneOf("in"), value: fc.oneof(some(text, 3), some(number, 3)) }, "op", "value"),
  record({ op: oneOf("gt", "gte", "lt", "lte"), value: number }, "op", "value"),
  record({ op: oneOf("contains", "starts_with", "ends_with"), value: text }, "op", "value"),
  record({ op: oneOf("glob"), value: oneOf("*", "a*", "*a", "a*b", "b*a", "a*a") }, "op", "value"),
  record({ op: oneOf("matches"), value: oneOf("^a", "b$", "a|5", "^$") }, "op", "value"),
  record({ op: oneOf("exists") }, "op"),
  oneOf(
    { op: "eq", value_from: "user.id" },
    { op: "lte", value_from: "user.attributes.limit" },
    { op: "in", value_from: "user.attributes.regions" },
  ),
);

const place = fc.oneof(
  {
    weight: 3,
    arbitrary: record({ path: oneOf("a", "b", "a", "b", "a.b", "a[0]", "b[1].a", "constructor") }, "path"),
  },
  record(
    {
      path: oneOf("a[*]", "a[*].b", "b.a[*]", "a[*].b[*]", "a[*][*]"),
      match: oneOf("any", "all", { at_least: 1 }, { at_least: 2 }),
    },
    "path",
    "match",
  ),
);

const modifiers = record({ not: fc.boolean(), required: fc.boolean(), ignore_case: fc.boolean() });

export const plainCondition = fc
  .tuple(place, comparison, modifiers)
  .map(([where, what, how]) =>
    withoutGaps({ ...where, ...what, ...how, ...(what.op === "exists" && { required: undefined }) }),
  );

const condition = fc.oneof(
  { weight: 9, arbitrary: plainCondition },
  fc
    .tuple(plainCondition, oneOf("scan", "rate"))
    .map(([plain, tool]) => ({ classifier: { tool }, ...plain })),
);

const rule = fc.record({
  effect: oneOf(...EFFECTS),
  enabled: oneOf(undefined, undefined, undefined, true, false),
  targets: mostly(some(target), 12),
  subjects: mostly(some(subject), 12),
  sources: mostly(some(oneOf(...SOURCES)), 3),
  conditions: mostly(fc.array(condition, { maxLength: 3 }), 3),
});

export const policyDocument = (minLength, maxLength) =>
  fc
    .tuple(oneOf(...EFFECTS), fc.array(rule, { minLength, maxLength, size: "max" }))
    .map(([fallback, rules]) =>
      withoutGaps({
        version: 1,
        default: fallback,
        rules: rules.map((each, index) => ({ id: `r${index}`, ...each })),
      }),
    );

const scalar = fc.oneof(text, number, fc.boolean(), fc.constant(null));
const nested = (inner) => fc.oneof(scalar, fc.array(inner, { maxLength: 3 }), record({ a: inner, b: inner }));
const value = nested(nested(nested(scalar)));

export const params = record({ a: value, b: value });

export const user = record(
  {
    id: userId,
    role,
    groups: fc.uniqueArray(group, { maxLength: 2 }),
    attributes: record({ limit: oneOf(5, "5", null), regions: oneOf(["a", "ab"], [], "a") }),
  },
  "id",
  "role",
  "groups",
);

export const call = record(
  {
    tool: oneOf(...TOOLS, "get_new", "put_new_a", "other"),
    pack: oneOf(...PACKS, "gitlab"),
    user,
    agent: oneOf("bot", "triage", "other"),
    source: oneOf(...SOURCES),
    params,
  },
  "tool",
  "user",
  "source",
  "params",
);
