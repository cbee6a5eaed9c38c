import {
  type Condition,
  describeCondition,
  type Source,
  type Subject,
  type Target,
  type ToolRule,
} from "@rulebench/policy-core";

export const SOURCE_LABELS: Readonly<Record<Source, string>> = {
  chat: "Chat",
  subagent: "Subagent",
  mcp: "MCP",
  workflow: "Workflow",
  direct: "Direct",
};

/** What people call the things that a rule names by id. */
export interface Names {
  readonly members: ReadonlyMap<string, string>;
  readonly agents: ReadonlyMap<string, string>;
  readonly judgedRules: ReadonlyMap<string, string>;
}

/** Plain words, and the names among them that stand out. */
export type Phrase = readonly (string | { readonly name: string })[];

const VERBS = { allow: "Allow", block: "Block", ask: "Ask before" };

export function ruleTitle(rule: ToolRule): string {
  return rule.name?.trim() || rule.id;
}

/** "Block refund_* in stripe for group support, from Chat, when amount is over 500." */
export function ruleSentence(
  { enabled, monitor, effect, targets, subjects, sources, conditions = [], if_unknown, approvers }: ToolRule,
  names: Names,
): Phrase {
  const tests = conditions.map((condition) => [{ name: conditionText(condition, names) }]);
  return [
    ...(enabled === false ? [{ name: "Switched off." }, " When on: "] : []),
    ...(monitor ? [{ name: "Only monitoring." }, " If enforced: "] : []),
    `${VERBS[effect]} `,
    ...targetsPhrase(targets),
    " for ",
    ...subjectsPhrase(subjects, names),
    ...(sources ? [", from ", ...sourcesPhrase(sources)] : []),
    ...(tests.length > 0 ? [", when ", ...joined(tests, " and ")] : []),
    ".",
    ...(if_unknown && tests.length > 0
      ? [` If that is unknown, ${if_unknown === "ask" ? "ask" : "skip the rule"}.`]
      : []),
    ...(approvers ? [" Only ", ...subjectsPhrase(approvers, names), " may answer."] : []),
  ];
}

export function targetsPhrase(targets: readonly Target[] = [{}]): Phrase {
  const phrases: Phrase[] = [];
  const wholePacks: Phrase[] = [];
  for (const { tool = "*", pack } of targets) {
    if (tool !== "*") phrases.push([{ name: tool }, ...(pack ? [" in ", { name: pack }] : [])]);
    else if (pack) wholePacks.push([{ name: pack }]);
    else phrases.push(["any tool"]);
  }
  if (wholePacks.length > 0) phrases.push(["any tool in ", ...anyOf(wholePacks)]);
  return anyOf(phrases);
}

export function subjectsPhrase(subjects: readonly Subject[] | undefined, names: Names): Phrase {
  return subjects ? anyOf(subjects.map((subject) => subjectPhrase(subject, names))) : ["everyone"];
}

function subjectPhrase({ user, role, group, agent }: Subject, names: Names): Phrase {
  const traits: Phrase[] = [];
  if (user) traits.push([{ name: names.members.get(user) ?? user }]);
  if (role) traits.push([user ? "with role " : "role ", { name: role }]);
  if (group) traits.push([traits.length > 0 ? "in group " : "group ", { name: group }]);
  const person = joined(traits, " ");
  if (!agent) return person;
  const caller =
    agent === "*" ? [{ name: "any agent" }] : ["agent ", { name: names.agents.get(agent) ?? agent }];
  return person.length > 0 ? [...caller, " acting for ", ...person] : caller;
}

export function sourcesPhrase(sources: readonly Source[]): Phrase {
  return anyOf(sources.map((source) => [{ name: SOURCE_LABELS[source] }]));
}

export function conditionText(condition: Condition, names: Names): string {
  const { classifier } = condition;
  const name = classifier && "rule" in classifier && names.judgedRules.get(classifier.rule);
  return describeCondition(
    name ? { ...condition, classifier: { ...classifier, rule: `“${name}”` } } : condition,
  );
}

export function plainText(phrase: Phrase): string {
  return phrase.map((part) => (typeof part === "string" ? part : part.name)).join("");
}

/** "a, b or c" */
function anyOf(phrases: readonly Phrase[]): Phrase {
  return phrases.length < 2
    ? phrases.flat()
    : [...joined(phrases.slice(0, -1), ", "), " or ", ...phrases.slice(-1).flat()];
}

function joined(phrases: readonly Phrase[], word: string): Phrase {
  return phrases.flatMap((phrase, index) => (index === 0 ? phrase : [word, ...phrase]));
}
