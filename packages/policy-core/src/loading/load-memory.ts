import { operatorOf } from "../conditions/operators/table.js";
import { parseExpression } from "../expressions/parse.js";
import { readsIn } from "../expressions/reads.js";
import { parseDuration } from "../format/durations.js";
import { isObject, quote } from "../format/json-values.js";
import { MEMORY_SCOPES } from "../format/keywords.js";
import { LIMITS } from "../format/limits.js";
import { appendStep, EACH, stepsOf } from "../format/paths.js";
import { isTotal, kindOf, MEMORY_KINDS, memoryPathOf } from "../memory/definition.js";
import { LAST_MESSAGES, USER_MESSAGES } from "../memory/recalled.js";
import { type MemoryUse, memoryUsesOf } from "../memory/uses.js";
import type {
  ComparingCondition,
  Condition,
  MemoryDefinition,
  PolicyDocument,
  Target,
} from "../schemas/policy.js";
import type { Problem } from "../schemas/problem.js";
import { readPlainConditions } from "./load-condition.js";
import { readPath } from "./load-path.js";
import {
  expected,
  keywordReader,
  listReader,
  objectReader,
  type Reader,
  readName,
  refuse,
  unknownName,
} from "./reader.js";
import { withScopeAsMeant } from "./review-rule.js";

type Memories = NonNullable<PolicyDocument["memory"]>;

export const readDuration: Reader<string> = (value, path, problems) =>
  typeof value === "string" && parseDuration(value) !== undefined
    ? value.replace(/\s/g, "").toLowerCase()
    : refuse(problems, path, "Give a whole number and a unit, such as 90s, 15m, 24h or 30d.");

const memoryPathReader =
  ({ takesEach }: { takesEach: boolean }): Reader<string> =>
  (value, path, problems) => {
    const text = readPath(value, path, problems);
    if (text === undefined) return undefined;
    const [root, ...steps] = stepsOf(text);
    if (root !== "params" && root !== "result")
      return refuse(
        problems,
        path,
        `A memory's path starts with params or result, such as ${quote(`params.${text}`)}.`,
      );
    return takesEach || !steps.includes(EACH) ? text : refuse(problems, path, 'Only "collect" takes [*].');
  };

const readOnePath = memoryPathReader({ takesEach: false });

function checkDefinition(
  read: Partial<MemoryDefinition>,
  given: Record<string, unknown>,
  path: string,
  problems: Problem[],
): void {
  const kinds = MEMORY_KINDS.filter((kind) => given[kind] !== undefined);
  const [kind] = kinds;
  if (!kind || kinds.length > 1)
    refuse(problems, path, `A memory has exactly one of: ${MEMORY_KINDS.join(", ")}.`);
  if (kind === "collect" && given.by !== undefined)
    refuse(problems, `${path}.by`, '"by" is not for "collect".');
  for (const key of kind && isTotal(kind) ? (["sum", "by"] as const) : []) {
    const text = read[key];
    if (text && memoryPathOf(text).root === "result")
      refuse(
        problems,
        `${path}.${key}`,
        "A call is counted before it runs, so this path must start with params.",
      );
  }
  for (const key of ["sum", "by"] as const)
    if (read[key] === "params")
      refuse(problems, `${path}.${key}`, "Name one of the params, such as params.amount.");
  if (read.per && read.per !== "session" && given.within === undefined)
    refuse(problems, `${path}.within`, `A memory per ${read.per} needs "within", such as 24h.`);
}

/** `readTargets` is a rule's own, so that a memory's targets are read, and their slips mended, in the same way. */
export function memoriesReader(readTargets: Reader<Target[]>): Reader<Memories> {
  const readDefinition = objectReader<MemoryDefinition>({
    kind: "a memory",
    fields: {
      targets: readTargets,
      conditions: readPlainConditions,
      count: (value, path, problems) =>
        value === true ? value : refuse(problems, path, "Write count: true."),
      sum: readOnePath,
      last: readOnePath,
      collect: listReader(memoryPathReader({ takesEach: true }), { whenEmpty: "Give at least one path." }),
      by: readOnePath,
      per: keywordReader("a scope of memory", MEMORY_SCOPES),
      within: readDuration,
    },
    check: checkDefinition,
  });

  const readMemory = withScopeAsMeant(readDefinition);

  return (value, path, problems) => {
    // In YAML, `memory:` with every entry commented out is null.
    if (value === null) return undefined;
    if (!isObject(value)) return refuse(problems, path, expected("an object of memories by name", value));
    if (Object.keys(value).length > LIMITS.memories)
      return refuse(problems, path, `There are more than ${LIMITS.memories} memories.`);
    const entries = Object.entries(value).map(([name, each]) => {
      const at = appendStep(path, name);
      if (name === USER_MESSAGES) refuse(problems, at, `${USER_MESSAGES} is built in. Choose another name.`);
      else if (readName(name, at, problems) && (!/^[A-Za-z_]\w*$/.test(name) || name === "__proto__"))
        refuse(problems, at, "A memory's name has letters, digits and _, and starts with no digit.");
      return [name, readMemory(each, at, problems)];
    });
    return Object.fromEntries(entries);
  };
}

function faultInExpression(text: string, name: string, definition: MemoryDefinition): string | undefined {
  const { by, per = "session" } = definition;
  if (by !== undefined && per !== "session")
    return `${name} has "by" and is per ${per}, so an expression cannot read it whole. Test it with "memory".`;
  const kind = kindOf(definition);
  for (const { steps, usedBy } of readsIn(parseExpression(text).ast)) {
    if (steps[0] !== "memory" || steps[1] !== name || by !== undefined || kind === "last") continue;
    if (kind === "collect" && typeof steps[2] === "string")
      return `${name} is a list of texts, so it has no keys.`;
    if (isTotal(kind) && (steps.length > 2 || usedBy === "size"))
      return `${name} is a number. Compare it with one.`;
  }
  return undefined;
}

function faultOfUse(
  condition: Condition,
  { name, at, key }: MemoryUse,
  definition: MemoryDefinition,
): string | undefined {
  const kind = kindOf(definition);
  if (at.startsWith("value"))
    return kind === "collect"
      ? undefined
      : `"mentioned_in" looks in what is collected, and ${name} is a ${kind}.`;
  if (condition.expr !== undefined) return faultInExpression(condition.expr, name, definition);
  if (at !== "memory") return undefined;
  if (key !== undefined && definition.by === undefined)
    return `${name} has no "by", so the condition takes no "key".`;
  if (key === undefined && definition.by && memoryPathOf(definition.by).root === "result")
    return `${name} is kept by ${definition.by}, so "key" must say which of this call's params holds that.`;
  const { operand, reads = operand?.types } = operatorOf(condition as ComparingCondition);
  const testsNumber =
    condition.path === undefined &&
    reads?.includes("number") &&
    [condition.value ?? 0].flat().every((each) => typeof each === "number");
  if (isTotal(kind) && !testsNumber) return `${name} is a number. Compare it with one, and give no path.`;
  if (kind === "collect" && !condition.path?.startsWith("["))
    return `${name} is a list of texts. Test them with the path [*], or look for a param in them with "mentioned_in".`;
  return undefined;
}

/** Checks what the rules of a policy that has otherwise loaded say of its memories. */
export function checkMemoryUses({ memory = {}, rules }: PolicyDocument, problems: Problem[]): void {
  const known = new Map<string, MemoryDefinition>([
    ...Object.entries(memory),
    [USER_MESSAGES, { collect: [] }],
  ]);
  rules.forEach(({ conditions = [] }, ruleIndex) => {
    conditions.forEach((condition, index) => {
      for (const use of memoryUsesOf(condition)) {
        if (use.name === LAST_MESSAGES && use.at === "classifier") continue;
        const path = `rules[${ruleIndex}].conditions[${index}].${use.at}`;
        const definition = known.get(use.name);
        const fault = definition && faultOfUse(condition, use, definition);
        if (!definition)
          problems.push(unknownName(use.name, "a memory of this policy", [...known.keys()], path));
        else if (fault) refuse(problems, path, fault);
      }
    });
  });
}
