import { pathsReadBy } from "../../expressions/reads.js";
import { quote } from "../../format/json-values.js";
import { formatPath, stepsOf } from "../../format/paths.js";
import type { Subject, ToolRule } from "../../index.js";
import type { RuleFinding } from "./finding.js";
import { unknownName } from "./unknown-names.js";

/** The names that exist. A kind that is left out is not checked. */
export interface KnownNames {
  roles?: readonly string[];
  groups?: readonly string[];
  /** Ids, as are `agents` and `judgedRules`. */
  users?: readonly string[];
  agents?: readonly string[];
  /** The names of people's attributes. */
  attributes?: readonly string[];
  judgedRules?: readonly string[];
}

const KINDS = {
  roles: { kind: "unknown_role", noun: "role" },
  groups: { kind: "unknown_group", noun: "group" },
  users: { kind: "unknown_user", noun: "member with the id" },
  agents: { kind: "unknown_agent", noun: "agent with the id" },
  attributes: { kind: "unknown_attribute", noun: "member with the attribute" },
  judgedRules: { kind: "unknown_rule", noun: "judged rule with the id" },
} as const;

interface Mention {
  list: keyof KnownNames;
  name: string;
  at: string;
}

function* attributeIn(path: string | undefined, at: string): Generator<Mention> {
  const [root, field, name] = stepsOf(path);
  if (root === "user" && field === "attributes" && typeof name === "string")
    yield { list: "attributes", name, at };
}

function* mentionsIn({ subjects = [], approvers = [], conditions = [] }: ToolRule): Generator<Mention> {
  for (const [field, people] of Object.entries({ subjects, approvers })) {
    for (const [index, subject] of people.entries()) {
      for (const [key, name] of Object.entries(subject) as [keyof Subject, string][])
        if (name !== "*") yield { list: `${key}s`, name, at: `${field}[${index}].${key}` };
    }
  }
  for (const [index, { classifier, value_from, expr }] of conditions.entries()) {
    const at = `conditions[${index}]`;
    yield* attributeIn(value_from, `${at}.value_from`);
    for (const steps of expr === undefined ? [] : pathsReadBy(expr))
      yield* attributeIn(formatPath(steps), `${at}.expr`);
    for (const source of Object.values((classifier && "tool" in classifier && classifier.input) || {}))
      if (typeof source !== "string") yield* attributeIn(source.value_from, `${at}.classifier.input`);
    if (classifier && "rule" in classifier)
      yield { list: "judgedRules", name: classifier.rule, at: `${at}.classifier.rule` };
  }
}

/** What can be said of a subject when nobody gave the names that exist. */
function findLikelyMistake({ list, name, at }: Mention): RuleFinding | undefined {
  const lowered = name.toLowerCase();
  if (list === "roles" && name !== lowered && (lowered === "admin" || lowered === "member")) {
    const message = `Letter case matters in ${quote(name)}. A workspace's role is ${quote(lowered)}.`;
    return { kind: "doubtful_subject", message, at, suggestion: lowered };
  }
  if (at.startsWith("conditions") || !(list === "users" ? /, / : /^[^=]+[|,]/).test(name)) return undefined;
  const message = `${quote(name)} is taken as one name. If it is several, give each an entry of its own.`;
  return { kind: "doubtful_subject", message, at };
}

/** Makes the check for the people, agents, attributes and judged rules that a rule names. */
export function unknownSubjectFinder(known: KnownNames): (rule: ToolRule) => Generator<RuleFinding> {
  const lists = Object.keys(KINDS) as (keyof KnownNames)[];
  const sets = new Map(lists.map((list) => [list, known[list] && new Set(known[list])]));
  return function* (rule) {
    for (const mention of mentionsIn(rule)) {
      const { list, name, at } = mention;
      const names = sets.get(list);
      if (names?.has(name)) continue;
      const { kind, noun } = KINDS[list];
      const finding = names
        ? unknownName(name, { kind, at, start: `There is no ${noun} ${quote(name)}.`, known: [...names] })
        : findLikelyMistake(mention);
      if (finding) yield finding;
    }
  };
}
