import { CallError, compilePolicy, EFFECTS } from "@rulebench/policy-core";
import { couldRun } from "@rulebench/policy-core/analysis";
import { describe, expect, it } from "vitest";
import { allowWhen, is, policyOf, when } from "./support/policies.js";
import { seededRandom, WORLDS } from "./support/small-worlds.js";

const ROUNDS = Number(process.env.ANALYSIS_ROUNDS ?? 25);
const MINA = { id: "mina", role: "member", groups: ["support"] };

const could = (rules, fallback, caller = {}, tool = { tool: "refund", pack: "shop" }) =>
  couldRun(compilePolicy(policyOf(rules, fallback)).document, { user: MINA, source: "mcp", ...caller })(tool);

describe("couldRun", () => {
  const large = is("amount", "gt", 100);
  const forAgent = (effect, agent) => ({ effect, subjects: [{ agent }] });

  it.each([
    ["a block covers it", [{ targets: [{ tool: "ref*" }] }, { effect: "allow" }], "allow"],
    ["only others are allowed", [{ effect: "allow", subjects: [{ group: "finance" }] }], "block"],
    ["it is allowed only from another source", [{ effect: "allow", sources: ["chat"] }], "block"],
    ["its allow only monitors", [{ effect: "allow", monitor: true }], "block"],
    ["its allow is off", [{ effect: "allow", enabled: false }], "block"],
    ["a block takes all that is allowed", [when(large), allowWhen(is("amount", "gt", 500))], "block"],
    ["it is allowed to agents alone", [forAgent("allow", "*")], "block"],
    ["its host is blocked", [forAgent("block", "cursor")], "allow", { origin: { host: "cursor" } }],
    [
      "only a claim that nobody vouches for would allow it",
      [forAgent("allow", "bot")],
      "block",
      { agent: "bot", origin: { unclaimed: { source: "mcp" } } },
    ],
  ])("leaves a tool out when %s", (_, rules, fallback, caller) => {
    expect(could(rules, fallback, caller)).toBe(false);
  });

  it.each([
    ["the default asks", [], "ask"],
    ["some params get past the block", [when(large)], "allow"],
    ["the block only monitors", [{ monitor: true }], "allow"],
    ["the block asks when unsure", [{ ...when(large), if_unknown: "ask" }], "block"],
    ["an expression may allow it", [allowWhen({ expr: "params.a == params.b" })], "block"],
    [
      "a classifier may allow it",
      [allowWhen({ classifier: { rule: "a" }, op: "eq", value: "ALLOW" })],
      "block",
    ],
  ])("keeps a tool when %s", (_, rules, fallback, caller) => {
    expect(could(rules, fallback, caller)).toBe(true);
  });

  it("takes a tool with no pack to be in any", () => {
    const inShop = (effect) => [{ effect, targets: [{ pack: "shop" }] }];
    expect(could(inShop("allow"), "block", {}, { tool: "refund" })).toBe(true);
    expect(could(inShop("block"), "allow", {}, { tool: "refund" })).toBe(true);
    expect(could(inShop("block"), "allow")).toBe(false);
  });

  it("keeps a tool whose proof would take too long", () => {
    // Each of n + 1 params is one of n values and no two are the same, which a search can refute only case by case.
    const pigeonholes = (count) => {
      const values = Array.from({ length: count }, (_, value) => value);
      const names = [...values, count].map((index) => `p${index}`);
      const clashes = names.flatMap((a, index) =>
        names
          .slice(0, index)
          .flatMap((b) => values.map((value) => when(is(a, "eq", value), is(b, "eq", value)))),
      );
      return [...clashes, allowWhen(...names.map((name) => is(name, "in", values)))];
    };
    expect(could(pigeonholes(2), "block")).toBe(false);
    expect(could(pigeonholes(9), "block")).toBe(true);
  });
});

const AGENTS = [undefined, "bot", "other"];
const REMEMBERING = {
  name: "memory and expressions",
  memory: { calls: { count: true }, seen: { last: "result" } },
  rule: (random) => ({
    ...(random.chance(0.3) && { subjects: [{ agent: random.pick(["bot", "*"]) }] }),
    conditions: random.several(2, () =>
      random.pick([
        { memory: "calls", op: random.pick(["gt", "lte"]), value: 1 + random.below(3) },
        { memory: "seen", op: "eq", value: "a", not: random.chance(0.5) },
        { expr: random.pick(["params.x > 1", "params.x <= 1", 'agent == "bot"']) },
      ]),
    ),
  }),
  calls: AGENTS.flatMap((agent) =>
    [{}, { x: 1 }, { x: 2 }].map((params) => ({ tool: "t", user: MINA, source: "mcp", agent, params })),
  ),
  memories: [
    undefined,
    ...[0, 1, 2, 5].flatMap((calls) => [null, "a", "b"].map((seen) => ({ calls, seen }))),
  ],
};

const ORIGINS = [undefined, { host: "bot" }, { subagent: true }, { unclaimed: { source: "mcp" } }];

function randomRule(world, random, index) {
  const effect = random.pick(["allow", "block", "block", "ask"]);
  const rule = { id: `r${index}`, effect, ...world.rule(random) };
  const ifUnknown = effect === "block" ? random.pick(["ask", "skip"]) : "skip";
  return {
    ...rule,
    ...(random.chance(0.1) && { monitor: true }),
    ...(effect !== "allow" && rule.conditions && random.chance(0.3) && { if_unknown: ifUnknown }),
  };
}

function goesOn(policy, call, { answers: everyAnswer = [[]], memories = [undefined] }) {
  try {
    return everyAnswer.some((answers) =>
      memories.some((memory) => policy.decide(call, { answers, memory }).effect !== "block"),
    );
  } catch (error) {
    if (error instanceof CallError) return false;
    throw error;
  }
}

it.each([...WORLDS, REMEMBERING])(
  "on random policies about $name, no tool that runs is left out",
  (world) => {
    const random = seededRandom(3);
    let leftOut = 0;
    for (let round = 0; round < ROUNDS; round++) {
      const rules = random.several(5, (_, index) => randomRule(world, random, index));
      const document = {
        version: 1,
        default: random.pick([...EFFECTS, "block"]),
        memory: world.memory,
        rules,
      };
      const policy = compilePolicy(document, { tools: world.tools });
      const origin = random.pick(ORIGINS);
      const byCaller = new Map();
      for (const call of world.calls) {
        const caller = { user: call.user, source: call.source, origin, agent: call.agent };
        const key = JSON.stringify(caller);
        if (!byCaller.has(key)) byCaller.set(key, couldRun(policy.document, caller));
        if (byCaller.get(key)(call)) continue;
        leftOut += 1;
        if (goesOn(policy, { ...call, origin }, world))
          expect.fail(JSON.stringify({ document, caller, call }));
      }
    }
    expect(leftOut).toBeGreaterThan(0);
  },
);
