import { EFFECTS, SOURCES } from "@rulebench/policy-core";

const VERBS = ["get", "list", "create", "update", "delete"];
const ENVIRONMENTS = ["dev", "staging", "prod"];
const CURRENCIES = ["usd", "eur", "gbp", "jpy"];
const TOOLS_IN_PACK = 20;

/** A small seeded generator (xorshift), so that every engine and every run sees the same data. */
export function createRandom(seed) {
  let state = Math.imul(seed, 0x9e3779b1) || 1;
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  const below = (limit) => Math.floor(next() * limit);
  return { next, below, pick: (items) => items[below(items.length)], chance: (odds) => next() < odds };
}

const times = (length, make) => Array.from({ length }, (_, index) => make(index));

function usualTarget(random, tools) {
  const { name, pack } = random.pick(tools);
  const roll = random.next();
  if (roll < 0.8) return { tool: name };
  return roll < 0.9 ? { pack } : { tool: name.replace(/\d+$/, "*") };
}

function conditionsOf(random) {
  const choices = [
    { path: "amount", op: random.pick(["gt", "lte"]), value: random.below(1000) },
    { path: "env", op: "eq", value: random.pick(ENVIRONMENTS) },
    { path: "currency", op: "in", value: CURRENCIES.slice(random.below(3)).slice(0, 2) },
  ];
  return times(1 + random.below(2), () => choices.splice(random.below(choices.length), 1)[0]);
}

/**
 * A policy and calls for it. There is one tool for every five rules, in packs of 20. Targets are 80% a tool, 10% a
 * pack and 10% a prefix; 85% of rules have a subject, 30% have sources, and half have one or two conditions.
 * Everything has been through JSON, as it has in a service.
 */
export function createWorkload({
  rules: ruleCount,
  seed = 1,
  calls: callCount = 2000,
  toolCount = Math.ceil(ruleCount / 5),
  groupCount = 20,
  groupsPerUser = 3,
  subjectShare = 0.85,
  targetOf = usualTarget,
}) {
  const random = createRandom(seed);
  const tools = times(toolCount, (index) => {
    const pack = `pack${Math.floor(index / TOOLS_IN_PACK)}`;
    return { name: `${pack}_${VERBS[index % VERBS.length]}_${index}`, pack };
  });
  const groups = times(groupCount, (index) => `group${index}`);
  const users = times(200, (index) => ({
    id: `user${index}`,
    role: "member",
    groups: [...new Set(times(1 + random.below(groupsPerUser), () => random.pick(groups)))],
  }));

  const rules = times(ruleCount, (index) => ({
    id: `rule${index}`,
    effect: random.pick(EFFECTS),
    targets: [targetOf(random, tools)],
    ...(random.chance(subjectShare) && {
      subjects: [random.chance(0.75) ? { group: random.pick(groups) } : { user: random.pick(users).id }],
    }),
    ...(random.chance(0.3) && { sources: [...new Set(times(2, () => random.pick(SOURCES)))] }),
    ...(random.chance(0.5) && { conditions: conditionsOf(random) }),
  }));

  const calls = times(callCount, () => {
    const { name, pack } = random.pick(tools);
    const params = {
      amount: random.below(1000),
      env: random.pick(ENVIRONMENTS),
      currency: random.pick(CURRENCIES),
    };
    return { tool: name, pack, user: random.pick(users), source: random.pick(SOURCES), params };
  });
  return JSON.parse(
    JSON.stringify({ document: { version: 1, default: "block", rules }, tools, users, calls }),
  );
}
