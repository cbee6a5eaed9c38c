import { SOURCES } from "@rulebench/policy-core";

// Each world draws random rules from a small vocabulary, and lists enough calls to tell them apart.
// A proof that any of those calls contradicts is wrong.

export function seededRandom(seed) {
  let state = seed;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (count) => Math.floor(next() * count);
  return {
    below,
    chance: (odds) => next() < odds,
    pick: (items) => items[below(items.length)],
    several: (most, make) => Array.from({ length: 1 + below(most) }, make),
  };
}

const product = (choices) =>
  Object.entries(choices).reduce(
    (all, [key, values]) =>
      all.flatMap((base) => values.map((value) => (value === undefined ? base : { ...base, [key]: value }))),
    [{}],
  );

const sequences = (items, longest) =>
  longest === 0
    ? [[]]
    : [[], ...sequences(items, longest - 1).flatMap((rest) => items.map((item) => [item, ...rest]))];

const texts = (letters, longest) => sequences(letters, longest).map((each) => each.join(""));

const PERSON = { id: "u", role: "member", groups: [] };
const calls = (choices) =>
  product({ tool: ["t"], user: [PERSON], source: ["chat"], params: [{}], ...choices });
const withParams = (choices) => calls({ params: product(choices) });

function flagged(random, condition) {
  return {
    ...condition,
    ...(random.chance(0.3) && { not: true }),
    ...(condition.op !== "exists" && random.chance(0.15) && { required: true }),
    ...((condition.path?.includes("*") || condition.op === "command") && {
      match: random.pick(["any", "all", "any", { at_least: 2 }, { at_least: 3 }]),
    }),
  };
}

const conditionsFrom = (make) => (random) => ({
  conditions: random.several(2, () => flagged(random, make(random))),
});

const SCALAR_TESTS = [
  { op: "exists" },
  { op: "eq", value: 1 },
  { op: "eq", value: "a" },
  { op: "eq", value: true },
  { op: "in", value: [1, 2] },
  { op: "starts_with", value: "a" },
  ...["gt", "gte", "lt", "lte"].flatMap((op) => [1, 2].map((value) => ({ op, value }))),
];
const SCALARS = [undefined, null, 0, 1, 1.5, 2, 3, "a", "ab", "b", true, false, {}, []];
const FEW_TESTS = [{ op: "exists" }, { op: "eq", value: 1 }, { op: "gt", value: 1 }];
const FEW = [undefined, 0, 1, 2, "a"];

const textTest = (random, parts) =>
  random.chance(0.3)
    ? { op: "glob", value: random.pick(["a*b", "*a*b*", "*b*a*", "ab*ba", "a*a", "*", "*a*a*"]) }
    : random.pick([
        { op: "in", value: random.several(3, () => random.pick(parts)) },
        ...["eq", "starts_with", "ends_with", "contains"].map((op) => ({ op, value: random.pick(parts) })),
      ]);

const randomTargets = (random) => ({
  targets: random.several(2, () => {
    const tool = random.pick(["a", "b", "ab", "a*", "*b", "*", "*a*", "a*b"]);
    const pack = random.pick(["p", "q", "*", "p*"]);
    return random.pick([{ tool }, { tool }, { pack }, { tool, pack }]);
  }),
});
const TARGET_CALLS = calls({
  tool: texts(["a", "b", "c"], 3).slice(1),
  pack: [undefined, "p", "q", "pz", "z"],
});
const CATALOG = [
  { name: "a", pack: "p" },
  { name: "b", pack: "p" },
  { name: "b", pack: "q" },
  { name: "ab" },
];

const SUBJECTS = [
  ...product({ role: ["admin", "member"], group: [undefined, "g"] }),
  ...product({ group: ["g", "h"], agent: [undefined, "*", "bot"] }),
  ...[{ user: "u" }, { user: "v" }, { agent: "*" }, { agent: "bot" }],
];

const RISK = { tool: "risk" };
const JUDGE = { rule: "tone" };

/** In an `exact` world the search must always come to an answer. */
export const WORLDS = [
  { name: "tools and packs", exact: true, rule: randomTargets, calls: TARGET_CALLS },
  {
    name: "tools and packs under a catalog",
    exact: true,
    rule: randomTargets,
    calls: TARGET_CALLS,
    tools: CATALOG,
  },
  {
    name: "subjects and sources",
    exact: true,
    rule: (random) => ({
      ...(random.chance(0.8) && { subjects: random.several(2, () => random.pick(SUBJECTS)) }),
      ...(random.chance(0.6) && { sources: [...new Set(random.several(5, () => random.pick(SOURCES)))] }),
    }),
    calls: calls({
      user: product({
        id: ["u", "v", "w"],
        role: ["admin", "member", "guest"],
        groups: [[], ["g"], ["h"], ["g", "h"]],
      }),
      agent: [undefined, "bot", "other"],
      source: SOURCES,
    }),
  },
  {
    name: "equality, ranges and existence",
    exact: true,
    rule: conditionsFrom((random) => ({ path: random.pick(["x", "x", "y"]), ...random.pick(SCALAR_TESTS) })),
    calls: withParams({ x: SCALARS, y: SCALARS }),
  },
  {
    name: "prefixes, substrings and globs",
    exact: true,
    rule: conditionsFrom((random) => ({ path: "x", ...textTest(random, ["", "a", "b", "ab", "ba"]) })),
    calls: withParams({ x: [undefined, 1, ...texts(["a", "b", "c"], 5)] }),
  },
  {
    name: "paths within one another",
    exact: true,
    rule: conditionsFrom((random) => ({
      path: random.pick(["x", "x.a", "x.b", "x.a.c", "x[0]", "x[1]", "[0]"]),
      ...random.pick(FEW_TESTS),
    })),
    calls: withParams({
      x: [
        ...FEW,
        ...product({ a: [...FEW, ...product({ c: FEW })], b: FEW }),
        ...sequences([null, 0, 1, 2, "a"], 2),
      ],
    }),
  },
  {
    name: "lists",
    exact: true,
    rule: conditionsFrom((random) => ({
      path: random.pick(["x[*]", "x[*]", "x[*]", "x[1]", "x"]),
      ...random.pick(FEW_TESTS),
    })),
    calls: withParams({ x: [...FEW, {}, ...sequences([null, 0, 1, 2, "a"], 4)] }),
  },
  {
    name: "lists of objects",
    exact: true,
    rule: conditionsFrom((random) => ({
      path: random.pick(["x[*].a", "x[*].b"]),
      ...random.pick(FEW_TESTS.slice(0, 2)),
    })),
    calls: withParams({
      x: [undefined, 1, ...sequences([1, ...product({ a: [undefined, 0, 1], b: [undefined, 0, 1] })], 3)],
    }),
  },
  {
    name: "targets, subjects, sources and conditions at once",
    exact: true,
    rule: (random) => ({
      ...(random.chance(0.5) && { targets: [random.pick([{ tool: "a" }, { tool: "a*" }, { pack: "p" }])] }),
      ...(random.chance(0.4) && { subjects: random.several(2, () => ({ group: random.pick(["g", "h"]) })) }),
      ...(random.chance(0.3) && {
        sources: random.pick([["chat"], SOURCES.filter((each) => each !== "chat")]),
      }),
      ...(random.chance(0.7) &&
        conditionsFrom(() => ({ path: random.pick(["x", "y"]), ...random.pick(FEW_TESTS) }))(random)),
    }),
    calls: calls({
      tool: ["a", "ab", "b"],
      pack: [undefined, "p"],
      user: product({ id: ["u"], role: ["member"], groups: [[], ["g"], ["h"], ["g", "h"]] }),
      source: ["chat", "mcp"],
      params: product({ x: FEW, y: FEW }),
    }),
  },
  {
    name: "lists of lists",
    rule: conditionsFrom((random) => ({
      path: random.pick(["x[*][*]", "x[*][*]", "x[*]", "x[0][*]"]),
      ...random.pick(FEW_TESTS.slice(0, 2)),
    })),
    calls: withParams({ x: [undefined, 1, ...sequences([null, 1, ...sequences([null, 0, 1, "a"], 2)], 2)] }),
  },
  {
    name: "letter case",
    rule: conditionsFrom((random) => ({
      path: "x",
      ...textTest(random, ["a", "A", "ab", "Ab", "b"]),
      ignore_case: random.chance(0.6),
    })),
    calls: withParams({ x: [undefined, 1, ...texts(["a", "A", "b", "B", "c"], 4)] }),
  },
  {
    name: "operands from the user",
    rule: (random) => ({
      ...(random.chance(0.3) && { subjects: [{ user: "u" }] }),
      ...conditionsFrom(() => ({
        path: "x",
        ...random.pick([
          { op: "eq", value_from: "user.id" },
          { op: "lte", value_from: "user.attributes.limit" },
          { op: "eq", value: "u" },
          ...FEW_TESTS,
        ]),
      }))(random),
    }),
    calls: calls({
      user: product({
        id: ["u", "v"],
        role: ["member"],
        groups: [[]],
        attributes: product({ limit: [undefined, 0, 1, 5, "a"] }),
      }),
      params: product({ x: [...FEW, "u", "v", 9, true] }),
    }),
  },
  {
    name: "patterns, folders, hosts and commands",
    rule: conditionsFrom((random) => ({
      path: "x",
      ...random.pick([
        ...["^/a", "b$", "a|git"].map((value) => ({ op: "matches", value })),
        ...[["/a"], ["/a/b"], ["/a", "/c"]].map((value) => ({ op: "path_within", value })),
        ...[["a.com"], ["*.a.com"], ["b.a.com", "a.com"]].map((value) => ({ op: "host_in", value })),
        ...[["git"], ["git status", "ls"]].map((value) => ({ op: "command", value })),
        ...["b", "/a/b"].map((value) => ({ op: "eq", value })),
        { op: "starts_with", value: "/a" },
      ]),
    })),
    calls: calls({
      cwd: [undefined, "/a", "/c"],
      params: product({
        x: [
          undefined,
          1,
          "",
          "b",
          "~",
          "/a",
          "/a/b",
          "/ab",
          "/a/../c",
          "/z",
          "git",
          "git status; ls; rm",
          "ls; ls; ls",
          "$X",
          "https://a.com",
          "https://b.a.com/b",
          "https://c.a.com",
          "https://z.org",
        ],
      }),
    }),
  },
  {
    name: "classifiers",
    rule: conditionsFrom((random) =>
      random.pick([
        { path: "x", ...random.pick(FEW_TESTS) },
        { classifier: RISK, path: "score", ...random.pick(FEW_TESTS) },
        { classifier: JUDGE, op: "eq", value: random.pick(["ALLOW", "DENY"]) },
      ]),
    ),
    calls: withParams({ x: FEW }),
    answers: product({
      risk: [undefined, ...product({ score: FEW })],
      judge: [undefined, "ALLOW", "DENY"],
    }).map(({ risk, judge }) => [
      ...(risk ? [{ classifier: RISK, answer: risk }] : []),
      ...(judge ? [{ classifier: JUDGE, answer: judge }] : []),
    ]),
  },
];
