import { type TaggedCondition, tagCondition } from "../../conditions/kinds.js";
import { operatorOf } from "../../conditions/operators/table.js";
import { pathsReadBy } from "../../expressions/reads.js";
import { quote } from "../../format/json-values.js";
import { nearestName } from "../../format/nearest-name.js";
import { EACH, formatPath, type PathStep, stepsOf } from "../../format/paths.js";
import type { Comparison, ToolRule } from "../../schemas/policy.js";
import { operandsOf } from "../solvers/value-check.js";
import type { LintTool } from "./catalog.js";
import { listInWords, type RuleFinding } from "./finding.js";
import { lookUpPath, type SchemaLookup } from "./schema-lookup.js";
import { unknownName } from "./unknown-names.js";

type Known = Extract<SchemaLookup, { known: true }>;
type Unknown = Exclude<SchemaLookup, Known>;

const TYPE_NAMES: Record<string, string> = { array: "a list", object: "an object", null: "null" };

const nameOfType = (type: string): string =>
  Object.hasOwn(TYPE_NAMES, type) ? (TYPE_NAMES[type] as string) : `a ${type}`;

/** The types that the comparison can test. None where it takes any, or where only a call can tell. */
function typesRead(comparison: Comparison): readonly string[] {
  const { reads, operand } = operatorOf(comparison);
  if (reads) return reads;
  if (comparison.value !== undefined) return [typeof operandsOf(comparison)[0]];
  if (comparison.value_from === "user.id") return ["string"];
  return operand?.types.length === 1 ? operand.types : [];
}

function likelyPath(steps: readonly PathStep[], { failedAt, keys, isList }: Unknown): string | undefined {
  const step = steps[failedAt];
  if (typeof step !== "string") return undefined;
  if (isList) return formatPath(steps.toSpliced(failedAt, 0, EACH));
  const nearest = nearestName(step, keys);
  return nearest === undefined ? undefined : formatPath(steps.with(failedAt, nearest));
}

/** Why none of the tools has the path, or else what those that have it say of it. */
export function checkPath(path: string, at: string, tools: readonly LintTool[]): RuleFinding | Known[] {
  const steps = stepsOf(path);
  const lookups = tools.map((tool) => lookUpPath(tool.input_schema, steps));
  const known = lookups.filter((lookup) => lookup.known);
  if (known.length > 0) return known;
  const [only] = tools;
  const start =
    only && tools.length === 1
      ? `${quote(only.name)} has no parameter`
      : "None of this rule's tools has a parameter";
  let suggestion: string | undefined;
  for (const lookup of lookups as Unknown[]) suggestion ??= likelyPath(steps, lookup);
  const message = `${start} ${quote(path)}.${suggestion ? ` Did you mean ${quote(suggestion)}?` : ""}`;
  return { kind: "unknown_path", message, at, ...(suggestion && { suggestion }) };
}

function* checkOperand(
  comparison: Comparison,
  at: string,
  lookups: readonly Known[],
): Generator<RuleFinding> {
  const { path, value, ignore_case } = comparison;
  const read = typesRead(comparison);
  if (read.length > 0 && lookups.every(({ types }) => types?.some((type) => read.includes(type)) === false)) {
    const declared = [...new Set(lookups.flatMap(({ types }) => types ?? []))];
    const advice = declared.includes("array") ? ` To test its items, use ${path}[*].` : "";
    const message = `${path} is ${listInWords(declared.map(nameOfType), "or")}, but this condition reads ${listInWords(read.map(nameOfType), "or")}, so its result will be unknown.${advice}`;
    yield { kind: "operand_type", message, at: `${at}.${value === undefined ? "value_from" : "value"}` };
    return;
  }
  const testsEquality = operatorOf(comparison).analysis.kind === "equality";
  if (!testsEquality || ignore_case || lookups.some(({ choices }) => !choices)) return;
  const choices = new Set(lookups.flatMap((lookup) => lookup.choices ?? []));
  for (const operand of operandsOf(comparison)) {
    if (typeof operand !== "string" || choices.has(operand)) continue;
    const start = `${quote(operand)} is not among the values of ${path}.`;
    yield unknownName(operand, {
      kind: "unknown_value",
      at: `${at}.value`,
      start,
      known: [...choices].map(String),
    });
  }
}

function checkCondition(condition: TaggedCondition, at: string, tools: readonly LintTool[]): RuleFinding[] {
  switch (condition.kind) {
    case "param": {
      const { comparison } = condition;
      const checked = checkPath(comparison.path ?? "", `${at}.path`, tools);
      return Array.isArray(checked) ? [...checkOperand(comparison, at, checked)] : [checked];
    }
    case "files":
      return [];
    case "memory": {
      const checked = condition.key === undefined ? [] : checkPath(condition.key, `${at}.key`, tools);
      return Array.isArray(checked) ? [] : [checked];
    }
    case "expr":
      return pathsReadBy(condition.expr).flatMap(([variable, ...steps]) => {
        const isParam = variable === "params" && steps.length > 0;
        const checked = isParam ? checkPath(formatPath(steps), `${at}.expr`, tools) : [];
        // A suggestion would stand for the whole expression.
        return Array.isArray(checked) ? [] : { kind: checked.kind, message: checked.message, at: checked.at };
      });
    case "classifier": {
      const { classifier } = condition;
      return Object.values(("input" in classifier && classifier.input) || {}).flatMap((path) => {
        if (typeof path !== "string") return [];
        const checked = checkPath(path, `${at}.classifier.input`, tools);
        return Array.isArray(checked) ? [] : [checked];
      });
    }
  }
}

/** Checks a rule's paths and operands against the schemas of the tools that it is for. */
export const findSchemaMismatches = (
  { conditions = [] }: ToolRule,
  tools: readonly LintTool[],
): RuleFinding[] =>
  conditions.flatMap((condition, index) =>
    checkCondition(tagCondition(condition), `conditions[${index}]`, tools),
  );
