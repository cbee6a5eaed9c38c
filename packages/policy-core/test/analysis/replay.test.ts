import { createReplay } from "@rulebench/policy-core/analysis";
import { describe, expect, it } from "vitest";
import { allowWhen, callOf, is, policyOf, when } from "./support/policies.js";

const ALLOWED = { effect: "allow", rule_id: null };

function replayed(rules, records, options?) {
  const replay = createReplay(policyOf(rules), options);
  for (const record of records) replay.add(record);
  return replay.report();
}

it("a replay counts flips by change, rule, tool and person, newly allowed first", () => {
  const omar = { user: { id: "omar", role: "member", groups: [] } };
  const report = replayed(
    [{ id: "no-mail", targets: [{ tool: "mail" }] }],
    [
      { call: callOf("mail"), decision: ALLOWED },
      { call: callOf("mail"), decision: ALLOWED },
      { call: callOf("mail"), decision: { effect: "block", rule_id: "older" } },
      {
        id: "c4",
        call: callOf("refund", {}, { pack: "stripe", ...omar }),
        decision: { effect: "ask", rule_id: "older" },
      },
    ],
  );
  expect(report).toMatchObject({
    total: 4,
    unchanged: 1,
    flipped: 3,
    newly_allowed: 1,
    by_change: [
      { before: "ask", after: "allow", flipped: 1 },
      { before: "allow", after: "block", flipped: 2 },
    ],
    by_rule: [
      { before_rule_id: "older", after_rule_id: null, flipped: 1 },
      { before_rule_id: null, after_rule_id: "no-mail", flipped: 2 },
    ],
    by_tool: [
      { tool: "refund", pack: "stripe", newly_allowed: 1 },
      { tool: "mail", flipped: 2, newly_allowed: 0 },
    ],
    by_user: [
      { user_id: "omar", flipped: 1 },
      { user_id: "mina", flipped: 2 },
    ],
    examples: [{ id: "c4", after: "allow" }, { after: "block" }, { after: "block" }],
  });
});

it("a call with no decision is compared with the baseline, and needs one", () => {
  expect(replayed([], [{ call: callOf("a") }], { baseline: policyOf([{}]) }).newly_allowed).toBe(1);
  expect(() => replayed([], [{ call: callOf("a") }])).toThrow("baseline");
});

it("a report stays the same size however many calls flip, and keeps an example of a rare flip", () => {
  const records = Array.from({ length: 3000 }, (_, index) => ({
    call: callOf(`tool${index}`),
    decision: ALLOWED,
  }));
  const report = replayed([{ id: "rare", targets: [{ tool: "tool2999" }] }, {}], records);
  expect([report.flipped, report.by_tool.length, report.examples.length]).toEqual([3000, 1000, 20]);
  expect(report.examples.at(-1).after_rule_id).toBe("rare");
});

describe("classifiers", () => {
  const classifier = { tool: "risk" };
  const rules = [{ targets: [{ tool: "a" }], ...when({ classifier, op: "gt", value: 5 }) }];

  it("give their recorded answers, failures included", () => {
    const records = [{ answer: 9 }, { answer: 1 }, { error: "timed out" }].map((said) => ({
      call: callOf("a"),
      decision: ALLOWED,
      answers: [{ classifier, ...said }],
    }));
    expect(replayed(rules, records)).toMatchObject({ flipped: 2, unchanged: 1 });
  });

  it("with no recorded answer leave undecided only the calls that need them", () => {
    const report = replayed(
      rules,
      ["a", "b"].map((tool) => ({ call: callOf(tool), decision: ALLOWED })),
    );
    expect(report).toMatchObject({ flipped: 0, unchanged: 1, undecided: { total: 1, no_answer: 1 } });
  });
});

describe("a masked value", () => {
  const params = { token: "[masked]", cards: [{ number: "[masked]" }], amount: 5 };
  const isUndecided = (rules, masked = ["token", "cards[0].number"]) =>
    replayed(rules, [{ call: callOf("a", params), decision: ALLOWED, masked }]).undecided.masked === 1;

  it("leaves the call undecided when a rule reads it", () => {
    expect(isUndecided([when(is("token", "starts_with", "sk_"))])).toBe(true);
    expect(isUndecided([when(is("token.kind", "exists"))])).toBe(true);
    expect(isUndecided([when(is("cards[*].number", "starts_with", "4", { match: "any" }))])).toBe(true);
    expect(isUndecided([when(is("amount", "gt", 1))], [""])).toBe(true);
  });

  it("does not when the rule is settled without it", () => {
    const secret = is("token", "eq", "x");
    expect(isUndecided([when(is("token", "exists"))])).toBe(false);
    expect(isUndecided([when(is("cards[1].number", "eq", "4"))])).toBe(false);
    expect(isUndecided([when(secret, is("amount", "gt", 10))])).toBe(false);
    expect(isUndecided([allowWhen(secret, is("amount", "eq", "5"))])).toBe(false);
    expect(isUndecided([{ ...when(secret), targets: [{ tool: "b" }] }])).toBe(false);
    expect(isUndecided([{}, when(secret)])).toBe(false);
  });
});

it("a call that the catalog refuses is counted apart", () => {
  const report = replayed([], [{ call: callOf("a", {}, { pack: "q" }), decision: ALLOWED }], {
    tools: [{ name: "a", pack: "p" }],
  });
  expect(report).toMatchObject({ total: 1, unchanged: 0, undecided: { total: 1, refused: 1 } });
});

it("a masked attribute or a masked answer leaves a call undecided", () => {
  const classifier = { tool: "risk" };
  const user = { id: "mina", role: "member", groups: [], attributes: { api_key: "[masked]" } };
  const rules = [
    when({ path: "key", op: "eq", value_from: "user.attributes.api_key" }),
    when({ classifier, op: "eq", value: "bad" }),
  ];
  const record = { call: callOf("a", { key: "k" }, { user }), decision: ALLOWED };
  const records = [
    { ...record, masked_attributes: ["api_key"] },
    { ...record, answers: [{ classifier, answer: "[masked]", masked: true }] },
  ];
  expect(replayed(rules, records).undecided).toEqual({ total: 2, masked: 1, no_answer: 1, refused: 0 });
});

it("a value that was masked in part, or holds a masked item, is not taken for the real one", () => {
  const undecided = (condition, call, masked) =>
    replayed([when(condition)], [{ call, masked, decision: ALLOWED }]).undecided.masked;
  const call = callOf("a", { url: "/a?token=[masked]", args: ["--token", "[masked]"], file: "a.txt" });

  expect(undecided(is("url", "contains", "sk_live"), call, ["url"])).toBe(1);
  expect(undecided(is("args", "contains", "sk_live"), call, ["args[1]"])).toBe(1);
  expect(undecided(is("file", "path_within", ["/srv/a"]), { ...call, cwd: "/srv/[masked]" }, [])).toBe(1);
  expect(undecided(is("args[0]", "eq", "--token"), call, ["args[1]"])).toBe(0);
});

it("where the baseline cannot decide a call, its recorded decision stands in", () => {
  const record = { call: callOf("a", { token: "[masked]" }), masked: ["token"] };
  const baseline = policyOf([when(is("token", "starts_with", "sk_"))]);
  const records = [record, { ...record, decision: { effect: "block", rule_id: "r1" } }];
  expect(replayed([], records, { baseline })).toMatchObject({ newly_allowed: 1, undecided: { masked: 1 } });
});
