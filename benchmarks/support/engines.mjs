// Each engine is set up for a workload, and gives a function from a call to the id of the deciding rule, or null.
// The peers cover only what the workload uses, and are given every head start that their own APIs offer.
import { compileGlob, compilePolicy } from "@rulebench/policy-core";

export function rulebench({ document, tools }) {
  const policy = compilePolicy(document, { tools });
  return (call) => policy.decide(call).rule_id;
}

function holds({ path, op, value }, params) {
  const found = params[path];
  if (op === "gt") return found > value;
  if (op === "lte") return found <= value;
  return op === "eq" ? found === value : value.includes(found);
}

const isFor = (subject, user) =>
  subject === undefined ||
  (subject.user === undefined ? user.groups.includes(subject.group) : subject.user === user.id);

/** The loop that anyone would write first. It checks nothing about the call, and knows no unknown. */
export function plainScan({ document }) {
  const rules = document.rules.map(({ id, targets: [{ tool, pack }], subjects, sources, conditions }) => {
    const glob = tool?.includes("*") ? compileGlob(tool) : undefined;
    return { id, tool, pack, glob, subject: subjects?.[0], sources, conditions };
  });
  return (call) => {
    for (const rule of rules) {
      if (rule.glob ? !rule.glob(call.tool) : rule.tool ? rule.tool !== call.tool : rule.pack !== call.pack)
        continue;
      if (!isFor(rule.subject, call.user) || (rule.sources && !rule.sources.includes(call.source))) continue;
      if (!rule.conditions || rule.conditions.every((condition) => holds(condition, call.params)))
        return rule.id;
    }
    return null;
  };
}

/** An ability is built beforehand for each user, with the chain reversed and packs and globs expanded to tools. */
export async function casl({ document, tools, users }) {
  const { createMongoAbility } = await import("@casl/ability");
  const rules = document.rules
    .toReversed()
    .map(({ id, effect, targets: [target], subjects, sources, conditions }) => {
      const isNamed = compileGlob(target.tool ?? "*");
      const fields = conditions?.map(({ path, op, value }) => [`params.${path}`, { [`$${op}`]: value }]);
      const rule = {
        action: sources ?? "manage",
        subject: tools
          .filter(({ name, pack }) => (target.pack ?? pack) === pack && isNamed(name))
          .map(({ name }) => name),
        inverted: effect !== "allow",
        reason: id,
        ...(fields && { conditions: Object.fromEntries(fields) }),
      };
      return { rule, subject: subjects?.[0] };
    });
  const abilityOf = (user) =>
    createMongoAbility(
      rules.filter(({ subject }) => isFor(subject, user)).map(({ rule }) => rule),
      { detectSubjectType: (call) => call.tool },
    );
  const abilities = new Map(users.map((user) => [user.id, abilityOf(user)]));
  return (call) => abilities.get(call.user.id).relevantRuleFor(call.source, call)?.reason ?? null;
}

const CASBIN_MODEL = `
[request_definition]
r = tool, pack, user, source, params
[policy_definition]
p = id, tool, pack, user, group, sources, eft
[policy_effect]
e = priority(p.eft) || deny
[matchers]
m = (p.tool == "" || keyMatch(r.tool, p.tool)) && (p.pack == "" || p.pack == r.pack) && \
  (p.user == "" || p.user == r.user) && (p.group == "" || g(r.user, p.group)) && \
  (p.sources == "" || listed(r.source, p.sources)) && conditionsHold(p.id, r.params)
[role_definition]
g = _, _
`;

/** The priority model. Conditions are a native function, which is faster than its `eval`. */
export async function casbin({ document, users }) {
  const { newEnforcer, newModelFromString } = await import("casbin");
  const model = newModelFromString(CASBIN_MODEL);
  // Added in place, since addPolicies compares each new rule with all the others.
  model.model.get("p").get("p").policy = document.rules.map(
    ({ id, effect, targets: [target], subjects, sources }) =>
      [
        id,
        target.tool,
        target.pack,
        subjects?.[0].user,
        subjects?.[0].group,
        sources?.join(" "),
        effect === "allow" ? "allow" : "deny",
      ].map((field) => field ?? ""),
  );
  const enforcer = await newEnforcer(model);
  await enforcer.addGroupingPolicies(users.flatMap(({ id, groups }) => groups.map((group) => [id, group])));
  const conditions = new Map(document.rules.map((rule) => [rule.id, rule.conditions ?? []]));
  await enforcer.addFunction("listed", (source, sources) => sources.includes(source));
  await enforcer.addFunction("conditionsHold", (id, params) =>
    conditions.get(id).every((condition) => holds(condition, params)),
  );
  return ({ tool, pack, user, source, params }) =>
    enforcer.enforceExSync(tool, pack, user.id, source, params)[1][0] ?? null;
}

function cedarPolicy({ targets: [{ tool, pack }], subjects, sources, conditions = [] }) {
  const { user, group } = subjects?.[0] ?? {};
  const principal = user
    ? `principal == User::"${user}"`
    : group
      ? `principal in Group::"${group}"`
      : "principal";
  const action = sources ? `action in [${sources.map((source) => `Action::"${source}"`)}]` : "action";
  const isGlob = tool?.includes("*");
  const resource = pack ? `resource in Pack::"${pack}"` : isGlob ? "resource" : `resource == Tool::"${tool}"`;
  const tests = conditions.map(({ path, op, value }) =>
    op === "in"
      ? `${JSON.stringify(value)}.contains(context.${path})`
      : `context.${path} ${{ gt: ">", lte: "<=", eq: "==" }[op]} ${JSON.stringify(value)}`,
  );
  if (isGlob) tests.unshift(`resource.name like "${tool}"`);
  return `permit(${principal}, ${action}, ${resource})${tests.length > 0 ? ` when { ${tests.join(" && ")} }` : ""};`;
}

/** Parsed beforehand. Cedar has no order, so every rule is a permit and the earliest that holds is taken. */
export async function cedar({ document: { rules } }) {
  const { preparsePolicySet, statefulIsAuthorized } = await import("@cedar-policy/cedar-wasm/nodejs");
  const parsed = preparsePolicySet("rules", {
    staticPolicies: Object.fromEntries(rules.map(cedarPolicy).entries()),
  });
  if (parsed.type !== "success") throw new Error(JSON.stringify(parsed));
  return ({ tool, pack, user, source, params }) => {
    const principal = { type: "User", id: user.id };
    const resource = { type: "Tool", id: tool };
    const { reason } = statefulIsAuthorized({
      principal,
      action: { type: "Action", id: source },
      resource,
      context: params,
      preparsedPolicySetId: "rules",
      entities: [
        { uid: principal, attrs: {}, parents: user.groups.map((id) => ({ type: "Group", id })) },
        { uid: resource, attrs: { name: tool }, parents: [{ type: "Pack", id: pack }] },
      ],
    }).response.diagnostics;
    return rules[Math.min(...reason.map(Number))]?.id ?? null;
  };
}
