import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { changesBetween } from "./changes.js";
import { duplicateRule, freeId, moveRule, putRule, removeRule, switchRule } from "./edits.js";
import { mergePolicies } from "./merge.js";

const rule = (id, rest = {}) => ({ id, effect: "block", ...rest });
const policyOf = (ids) => ({ version: 1, default: "allow", rules: [...ids].map((id) => rule(id)) });
const order = (policy) => policy.rules.map(({ id }) => id).join("");
const withReason = (policy, id, reason) => putRule(policy, id, rule(id, { reason }));
const base = policyOf("abcde");

describe("the list of changes", () => {
  test("names the one rule that moved, not those that it passed", () => {
    expect(changesBetween(base, moveRule(base, "e", 0))).toEqual([
      { kind: "moved", rule: rule("e"), from: 4, to: 0 },
    ]);
    expect(changesBetween(base, moveRule(base, "a", 9))).toEqual([
      { kind: "moved", rule: rule("a"), from: 0, to: 4 },
    ]);
  });

  test("has the default, edits, additions and removals", () => {
    const after = {
      ...withReason(withReason(removeRule(base, "a"), "b", "No."), "x", "New."),
      default: "ask",
    };
    expect(changesBetween(base, after).map(({ kind }) => kind)).toEqual([
      "default",
      "edited",
      "added",
      "removed",
    ]);
  });

  test("ignores the order of keys, and defaults that are written out", () => {
    const respelled = putRule(base, "a", { conditions: [], effect: "block", enabled: true, id: "a" });
    expect(changesBetween(base, respelled)).toEqual([]);
    expect(changesBetween(base, switchRule(base, rule("a"), false))).toHaveLength(1);
  });
});

test("new and copied rules get ids that are free", () => {
  expect(freeId(base, " Large refunds! ")).toBe("large-refunds");
  expect(order(duplicateRule(duplicateRule(base, rule("a")), rule("a")))).toBe("aa-copy-2a-copybcde");
});

describe("merging with a save made meanwhile", () => {
  test("keeps both people's additions, removals and moves in their places", () => {
    const merged = mergePolicies({ base, mine: policyOf("eabxcd"), theirs: policyOf("acdye") });
    expect(merged.conflicts).toEqual([]);
    expect(order(merged.policy)).toBe("eaxcdy");
  });

  test("does not drag my new rule along with one that they moved", () => {
    expect(order(mergePolicies({ base, mine: policyOf("abcdex"), theirs: policyOf("eabcd") }).policy)).toBe(
      "eabcdx",
    );
  });

  test.each([
    ["edited one rule", withReason(base, "b", "Mine."), withReason(base, "b", "Theirs.")],
    ["edited a rule that they removed", withReason(base, "b", "Mine."), removeRule(base, "b")],
    ["removed a rule that they edited", removeRule(base, "b"), withReason(base, "b", "Theirs.")],
    ["moved one rule", moveRule(base, "a", 2), moveRule(base, "a", 4)],
    ["set the default", { ...base, default: "ask" }, { ...base, default: "block" }],
  ])("leaves the choice to me when we both %s", (_, mine, theirs) => {
    const { conflicts } = mergePolicies({ base, mine, theirs });
    const choosing = (side) =>
      mergePolicies({ base, mine, theirs }, new Map([[conflicts[0].key, side]])).policy;
    expect(conflicts).toHaveLength(1);
    expect(choosing("mine")).toEqual(mine);
    expect(choosing("theirs")).toEqual(theirs);
  });

  test("keeps both of two new rules that share an id", () => {
    const merged = mergePolicies({
      base,
      mine: withReason(base, "x", "Mine."),
      theirs: withReason(base, "x", "Theirs."),
    });
    const added = merged.policy.rules.slice(base.rules.length).map(({ id, reason }) => [id, reason]);
    expect(Object.fromEntries(added)).toEqual({ x: "Theirs.", "x-2": "Mine." });
    expect(merged).toMatchObject({ conflicts: [], renamed: [{ from: "x", to: "x-2" }] });
  });

  const id = fc.constantFrom(..."abcdexyz");
  const edit = fc.oneof(
    id.map((id) => (policy) => removeRule(policy, id)),
    fc.tuple(id, fc.nat(6)).map(
      ([id, to]) =>
        (policy) =>
          moveRule(policy, id, to),
    ),
    fc.tuple(id, fc.nat(2)).map(
      ([id, number]) =>
        (policy) =>
          withReason(policy, id, `Reason ${number}`),
    ),
  );
  const version = fc
    .array(edit, { maxLength: 5 })
    .map((edits) => edits.reduce((policy, apply) => apply(policy), base));

  test("changes nothing when only one of us, or both alike, made changes", () => {
    const property = fc.property(version, (changed) => {
      const merged = { policy: changed, conflicts: [], renamed: [] };
      expect(mergePolicies({ base, mine: changed, theirs: base })).toEqual(merged);
      expect(mergePolicies({ base, mine: base, theirs: changed })).toEqual(merged);
      expect(mergePolicies({ base, mine: changed, theirs: changed })).toEqual(merged);
    });
    fc.assert(property, { seed: 3, numRuns: 500 });
  });

  test("never drops an edit without reporting a conflict", () => {
    const property = fc.property(version, version, (mine, theirs) => {
      const { policy, conflicts, renamed } = mergePolicies({ base, mine, theirs });
      expect(new Set(policy.rules.map(({ id }) => id)).size).toBe(policy.rules.length);
      for (const { kind, rule } of [...changesBetween(base, mine), ...changesBetween(base, theirs)]) {
        if (kind === "moved" || conflicts.some(({ key }) => key === `rule:${rule.id}`)) continue;
        const keptId =
          (mine.rules.includes(rule) && renamed.find(({ from }) => from === rule.id)?.to) || rule.id;
        expect(policy.rules.find(({ id }) => id === keptId)).toEqual(
          kind === "removed" ? undefined : { ...rule, id: keptId },
        );
      }
    });
    fc.assert(property, { seed: 3, numRuns: 500 });
  });
});
