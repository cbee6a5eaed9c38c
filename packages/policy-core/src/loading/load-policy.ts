import { tagCondition } from "../conditions/kinds.js";
import { operatorOf } from "../conditions/operators/table.js";
import { isObject, quote } from "../format/json-values.js";
import { EFFECTS, SOURCES } from "../format/keywords.js";
import { LIMITS } from "../format/limits.js";
import { finish, type Steps } from "../format/steps.js";
import type { Approvers, PolicyDocument, Subject, Target, ToolRule } from "../schemas/policy.js";
import type { Problem } from "../schemas/problem.js";
import { readRuleConditions } from "./load-condition.js";
import { checkMemoryUses, memoriesReader, readDuration } from "./load-memory.js";
import { redactReader } from "./load-redact.js";
import {
  keywordReader,
  type Loaded,
  listReader,
  load,
  type ObjectShape,
  objectReader,
  type Reader,
  readFlag,
  readName,
  readText,
  refuse,
} from "./reader.js";
import { reviewRule } from "./review-rule.js";

const readEffect = keywordReader("an effect", EFFECTS);

const scopeReader = <Item>(readItem: Reader<Item>, everything: string): Reader<Item[]> =>
  listReader(readItem, {
    whenEmpty: `An empty list could mean all or none. For ${everything}, leave it out.`,
  });

function entryReader<Entry>(kind: string, fields: ObjectShape<Entry>["fields"]): Reader<Entry> {
  return objectReader({
    kind,
    fields,
    check(_, given, path, problems) {
      if (Object.values(given).some((value) => value !== undefined)) return;
      refuse(
        problems,
        path,
        `An empty entry could mean all or none. Give one of: ${Object.keys(fields).join(", ")}.`,
      );
    },
  });
}

const readExactName: Reader<string> = (value, path, problems) => {
  const name = readName(value, path, problems);
  if (!name?.includes("*")) return name;
  return refuse(
    problems,
    path,
    `${quote(name)} has a "*", but subjects are compared exactly. Only agent: "*" stands for any.`,
  );
};

const readTarget = entryReader<Target>("a target", { tool: readName, pack: readName });

const readSubject = entryReader<Subject>("a subject", {
  role: readExactName,
  group: readExactName,
  user: readExactName,
  agent: (value, path, problems) => (value === "*" ? value : readExactName(value, path, problems)),
});

const readApprovers = listReader(
  entryReader<Approvers[number]>("an approver", {
    role: readExactName,
    group: readExactName,
    user: readExactName,
  }),
  { whenEmpty: "Nobody could answer. To ask the person whom the call is for, leave it out." },
);

const SCOPE = {
  targets: scopeReader(readTarget, "every tool"),
  subjects: scopeReader(readSubject, "everyone"),
  sources: scopeReader(keywordReader("a source", SOURCES), "every source"),
};

const readWrittenRule = objectReader<ToolRule>({
  kind: "a rule",
  required: ["id", "effect"],
  fields: {
    id: readName,
    name: readText,
    effect: readEffect,
    reason: readText,
    enabled: readFlag,
    if_unknown: keywordReader("a way to treat an unknown condition", ["ask", "skip"] as const),
    as_written: readFlag,
    monitor: readFlag,
    approvers: readApprovers,
    expires: readDuration,
    ...SCOPE,
    conditions: readRuleConditions,
  },
  check(read, _given, path, problems) {
    for (const key of ["approvers", "expires"] as const) {
      if (read[key] && read.effect && read.effect !== "ask" && read.if_unknown !== "ask")
        refuse(problems, `${path}.${key}`, `Only a rule whose effect or if_unknown is "ask" takes "${key}".`);
    }
  },
});

/** A rule that no call would match as it is written is read as what it means, or refused if that is unclear. */
const readRule: Reader<ToolRule> = (value, path, problems) => {
  const before = problems.length;
  const rule = readWrittenRule(value, path, problems);
  if (rule?.effect === "allow" && rule.if_unknown === "ask")
    refuse(problems, `${path}.if_unknown`, "An allow rule is always skipped when a condition is unknown.");
  if (!rule || rule.as_written || problems.length > before) return rule;
  const { meant, slips } = reviewRule(rule);
  for (const { at, isMended, ...problem } of slips)
    if (!isMended) problems.push({ path: `${path}.${at}`, ...problem });
  // What was meant must itself be a valid rule.
  return meant === rule || problems.length > before ? rule : readWrittenRule(meant, path, problems);
};

/** Each pattern is compiled when a call first reaches it, so too many would fill the heap only then. */
function* hasTooManyInstructions(rules: readonly ToolRule[]): Steps<boolean> {
  let total = 0;
  for (const { conditions = [] } of rules) {
    for (const { comparison } of conditions.map(tagCondition)) {
      if (typeof comparison?.value === "string")
        total += operatorOf(comparison).operand?.instructionsOf?.(comparison.value) ?? 0;
    }
    if (total > LIMITS.policyInstructions) return true;
    yield;
  }
  return false;
}

const readEntries = listReader((entry) => entry, { limit: LIMITS.rules });

function* readRules(value: unknown, problems: Problem[]): Steps<ToolRule[] | undefined> {
  // In YAML, `rules:` with every rule commented out is null.
  const entries = readEntries(value ?? [], "rules", problems);
  if (!entries) return undefined;
  const rules: ToolRule[] = [];
  for (const entry of entries) {
    if (problems.length > LIMITS.problems) break;
    rules.push(readRule(entry, `rules[${rules.length}]`, problems) as ToolRule);
    yield;
  }
  const firstUse = new Map<string, number>();
  rules.forEach((rule: Partial<ToolRule> | undefined, index) => {
    if (rule?.id === undefined) return;
    const first = firstUse.get(rule.id);
    if (first === undefined) firstUse.set(rule.id, index);
    else
      refuse(problems, `rules[${index}].id`, `The id ${quote(rule.id)} is already used by rules[${first}].`);
  });
  if (problems.length === 0 && (yield* hasTooManyInstructions(rules)))
    refuse(
      problems,
      "rules",
      `The patterns come to more than ${LIMITS.policyInstructions} RE2 instructions in all.`,
    );
  return rules;
}

const readMemories = memoriesReader(SCOPE.targets);
const readRedact = redactReader(SCOPE);

const policyReader = (rules: Reader<ToolRule[]>): Reader<PolicyDocument> =>
  objectReader<PolicyDocument>({
    kind: "a policy",
    required: ["version", "default", "rules"],
    fields: {
      $schema: readText,
      version: (value, path, problems) =>
        value === 1
          ? value
          : refuse(problems, path, "The version must be the number 1, the only one that this release reads."),
      default: readEffect,
      memory: readMemories,
      rules,
      redact: readRedact,
    },
    check(read, _given, _path, problems) {
      if (problems.length === 0) checkMemoryUses(read as PolicyDocument, problems);
    },
  });

/** A reader cannot pause, so the rules are read first, and their problems join the others in the document's order. */
export function* loadPolicyInSteps(input: unknown): Steps<Loaded<PolicyDocument>> {
  const ofRules: Problem[] = [];
  const rules = yield* readRules(isObject(input) ? input.rules : undefined, ofRules);
  const readPolicy = policyReader((_value, _path, problems) => {
    for (const problem of ofRules) problems.push(problem);
    return rules;
  });
  return load(readPolicy, input);
}

/**
 * Checks a policy, and returns a copy with its keywords in lower case and pasted names cleaned, or else every problem that it has.
 *
 * @example loadPolicy({ version: 1, default: "Block", rules: [] }) // { ok: true, value: { …, default: "block" } }
 */
export const loadPolicy = (input: unknown): Loaded<PolicyDocument> => finish(loadPolicyInSteps(input));
