import { quote } from "../../format/json-values.js";
import { nearestName } from "../../format/nearest-name.js";
import { EACH, formatPath, type PathStep, stepsOf } from "../../format/paths.js";
import type { Condition, ToolRule } from "../../index.js";
import { operandsOf } from "../solvers/value-check.js";
import type { LintTool } from "./catalog.js";
import { listInWords, type Remark } from "./finding.js";
import { lookUpPath, type SchemaLookup } from "./schema-lookup.js";
import { unknownName } from "./unknown-names.js";

type Known = Extract<SchemaLookup, { known: true }>;
type Unknown = Exclude<SchemaLookup, Known>;

const TYPE_NAMES: Record<string, string> = { array: "a list", object: "an object", null: "null" };

const nameOfType = (type: string): string =>
  Object.hasOwn(TYPE_NAMES, type) ? (TYPE_NAMES[type] as string) : `a ${type}`;

function typeRead({ op, value, value_from }: Condition): string | undefined {
  if (op === "exists") return undefined;
  if (op === "gt" || op === "gte" || op === "lt" || op === "lte") return "number";
  if ((op !== "eq" && op !== "in") || value_from === "user.id") return "string";
  return value === undefined ? undefined : typeof [value].flat()[0];
}

function likelyPath(steps: readonly PathStep[], { failedAt, keys, isList }: Unknown): string | undefined {
  const step = steps[failedAt];
  if (typeof step !== "string") return undefined;
  if (isList) return formatPath(steps.toSpliced(failedAt, 0, EACH));
  const nearest = nearestName(step, keys);
  return nearest === undefined ? undefined : formatPath(steps.with(failedAt, nearest));
}

/** Why none of the tools has the path, or else what those that have it say of it. */
function checkPath(path: string, at: string, tools: readonly LintTool[]): Remark | Known[] {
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

function* checkOperand(condition: Condition, at: string, lookups: readonly Known[]): Generator<Remark> {
  const { path, op, value, ignore_case } = condition;
  const type = typeRead(condition);
  if (type !== undefined && lookups.every(({ types }) => types?.includes(type) === false)) {
    const declared = [...new Set(lookups.flatMap(({ types }) => types ?? []))];
    const advice = declared.includes("array") ? ` To test its items, use ${path}[*].` : "";
    const message = `${path} is ${listInWords(declared.map(nameOfType), "or")}, but this condition reads ${nameOfType(type)}, so its result will be unknown.${advice}`;
    yield { kind: "operand_type", message, at: `${at}.${value === undefined ? "value_from" : "value"}` };
    return;
  }
  if ((op !== "eq" && op !== "in") || ignore_case || lookups.some(({ choices }) => !choices)) return;
  const choices = new Set(lookups.flatMap((lookup) => lookup.choices ?? []));
  for (const operand of operandsOf(condition)) {
    if (typeof operand !== "string" || choices.has(operand)) continue;
    const start = `${quote(operand)} is not among the values of ${path}.`;
    yield unknownName("unknown_value", `${at}.value`, start, operand, [...choices].map(String));
  }
}

/** Checks a rule's paths and operands against the schemas of the tools that it is for. */
export function* findSchemaMismatches(rule: ToolRule, tools: readonly LintTool[]): Generator<Remark> {
  for (const [index, condition] of (rule.conditions ?? []).entries()) {
    const at = `conditions[${index}]`;
    const { classifier, path = "" } = condition;
    if (classifier) {
      for (const source of Object.values(("input" in classifier && classifier.input) || {})) {
        const checked = checkPath(source, `${at}.classifier.input`, tools);
        if (!Array.isArray(checked)) yield checked;
      }
      continue;
    }
    const checked = checkPath(path, `${at}.path`, tools);
    yield* Array.isArray(checked) ? checkOperand(condition, at, checked) : [checked];
  }
}
