import { CallError, compilePolicy, EFFECTS } from "@rulebench/policy-core";
import { diffPolicies, lintPolicy } from "@rulebench/policy-core/analysis";
import { describe, expect, it } from "vitest";
import { seededRandom, WORLDS } from "./support/small-worlds.js";

// ANALYSIS_ROUNDS=2000 gives a longer run, and prints how often the search had no answer.
const ROUNDS = Number(process.env.ANALYSIS_ROUNDS ?? 60);

function randomPolicy(world, random) {
  const rules = random.several(6, (_, index) => ({
    id: `r${index}`,
    effect: random.pick(EFFECTS),
    ...world.rule(random),
    ...(random.chance(0.05) && { enabled: false }),
  }));
  return { version: 1, default: random.pick(EFFECTS), rules };
}

function edited(policy, world, random) {
  const { rules } = policy;
  const [at, to] = [random.below(rules.length), random.below(rules.length)];
  const fresh = { id: "new", effect: random.pick(EFFECTS), ...world.rule(random) };
  return random.pick([
    { ...policy, rules: rules.toSpliced(at, 1) },
    { ...policy, rules: rules.toSpliced(at, 0, fresh) },
    { ...policy, rules: rules.with(at, { ...fresh, effect: rules[at].effect }) },
    { ...policy, rules: rules.with(at, { ...rules[at], effect: fresh.effect }) },
    { ...policy, rules: rules.toSpliced(at, 1).toSpliced(to, 0, rules[at]) },
    { ...policy, rules: rules.toReversed() },
    { ...policy, default: fresh.effect },
  ]);
}

function decideAll(document, { calls, tools, answers: everyAnswer = [[]] }) {
  const policy = compilePolicy(document, { tools });
  return calls.flatMap((call) => {
    try {
      return everyAnswer.map((answers) => policy.decide(call, { answers }));
    } catch (error) {
      if (error instanceof CallError) return [];
      throw error;
    }
  });
}

const decidersOf = (document, world) => new Set(decideAll(document, world).map(({ rule_id }) => rule_id));

const report = (text) => process.env.ANALYSIS_ROUNDS && console.log(text);

describe.each(WORLDS)("on random policies about $name", (world) => {
  const { tools } = world;

  it("lint calls a rule unreachable only if no call reaches it, and names rules that suffice to hide it", () => {
    const random = seededRandom(1);
    const counts = { reported: 0, missed: 0 };
    for (let round = 0; round < ROUNDS; round++) {
      const policy = randomPolicy(world, random);
      const context = JSON.stringify(policy);
      const deciders = decidersOf(policy, world);
      const findings = lintPolicy(policy, { tools }).filter(({ kind }) => kind === "unreachable");
      for (const { rule_id, shadowed_by } of findings) {
        expect(deciders.has(rule_id), `${rule_id} in ${context}`).toBe(false);
        const rules = policy.rules.filter(({ id }) => id === rule_id || shadowed_by.includes(id));
        expect(decidersOf({ ...policy, rules }, world).has(rule_id), `${rule_id} in ${context}`).toBe(false);
      }
      counts.reported += findings.length;
      for (const [index, rule] of policy.rules.entries()) {
        if (
          rule.enabled === false ||
          deciders.has(rule.id) ||
          findings.some(({ rule_id }) => rule_id === rule.id)
        )
          continue;
        counts.missed += 1;
        if (!world.exact) continue;
        // The world's calls may be too few to reach the rule. If so, a diff must come up with one that does.
        const above = policy.rules
          .slice(0, index)
          .map((each) => ({ ...each, effect: each.effect === "allow" ? "allow" : "block" }));
        const without = { version: 1, default: rule.effect === "ask" ? "block" : "ask", rules: above };
        const { examples } = diffPolicies(without, { ...without, rules: [...above, rule] }, { tools });
        expect(examples.length, `${rule.id} in ${context}`).toBeGreaterThan(0);
        counts.missed -= 1;
      }
    }
    expect(counts.reported).toBeGreaterThan(0);
    report(
      `lint, ${world.name}: ${counts.reported} reported, ${counts.missed} not reached by the listed calls yet not reported`,
    );
  });

  it("a diff says same only if every call agrees, and each of its examples is real", () => {
    const random = seededRandom(2);
    const counts = { same: 0, different: 0, unknown: 0 };
    for (let round = 0; round < ROUNDS; round++) {
      const before = randomPolicy(world, random);
      const after = edited(before, world, random);
      const context = JSON.stringify({ before, after });
      const { result, examples } = diffPolicies(before, after, { tools });
      counts[result] += 1;
      const effects = (document) =>
        decideAll(document, world)
          .map(({ effect }) => effect)
          .join();
      if (result === "same") expect(effects(after) === effects(before), context).toBe(true);
      if (world.exact) expect(result, context).not.toBe("unknown");
      expect(examples.length > 0).toBe(result === "different");
      for (const example of examples) {
        const real = [before, after].map(
          (document) => compilePolicy(document, { tools }).decide(example.call).effect,
        );
        expect(real, context).toEqual([example.before, example.after]);
        expect(example.before).not.toBe(example.after);
      }
    }
    expect(Math.min(counts.same, counts.different)).toBeGreaterThan(0);
    report(`diff, ${world.name}: ${JSON.stringify(counts)}`);
  });
});
