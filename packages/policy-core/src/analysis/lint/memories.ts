import { isObject, quote } from "../../format/json-values.js";
import { formatPath, type PathStep, stepsOf } from "../../format/paths.js";
import { memoryUsesOf } from "../../memory/uses.js";
import type { MemoryDefinition, PolicyDocument, ToolRule } from "../../schemas/policy.js";
import { meaningOf } from "../../secrets/names.js";
import type { Catalog, LintTool } from "./catalog.js";
import { type Finding, type RuleFinding, toFinding } from "./finding.js";
import { findPitfalls } from "./pitfalls.js";
import { checkPath, findSchemaMismatches } from "./schema-checks.js";
import { lookUpPath } from "./schema-lookup.js";
import { findUnknownTools } from "./unknown-names.js";

const isSecretName = (step: PathStep): step is string =>
  typeof step === "string" && (meaningOf(step) ?? "unsure") !== "unsure";

function pathsOf({ sum, last, by, collect = [] }: MemoryDefinition): { at: string; path: string }[] {
  const named = [
    ...Object.entries({ sum, last, by }),
    ...collect.map((path, index) => [`collect[${index}]`, path]),
  ];
  return named.flatMap(([at, path]) => (at && path ? { at, path } : []));
}

/** The names of all that a schema describes, at any depth. */
function namesIn(schema: unknown): string[] {
  if (!isObject(schema)) return [];
  const properties = Object.entries(isObject(schema.properties) ? schema.properties : {});
  return [...properties.flatMap(([name, each]) => [name, ...namesIn(each)]), ...namesIn(schema.items)];
}

function below(schema: unknown, step: PathStep): unknown {
  if (!isObject(schema)) return undefined;
  if (typeof step !== "string") return schema.items;
  return isObject(schema.properties) ? schema.properties[step] : undefined;
}

function* checkMemoryPath(
  at: string,
  path: string,
  tools: readonly LintTool[] | undefined,
): Generator<RuleFinding> {
  const [root, ...steps] = stepsOf(path);
  const schemas = root === "params" ? (tools ?? []).map(({ input_schema }) => input_schema) : [];
  const inside = schemas.flatMap((schema) => namesIn(steps.reduce(below, schema)));
  const secret =
    at === "sum"
      ? undefined
      : [steps.findLast((step) => typeof step === "string") ?? 0, ...inside].find(isSecretName);
  if (secret !== undefined) {
    const message = `${path} would keep ${quote(secret)}, which looks like a secret, unmasked for as long as the memory lasts. Remember only the part that a rule needs.`;
    yield { kind: "secret_in_memory", message, at };
  }
  if (!tools || root !== "params" || steps.length === 0) return;
  const checked = checkPath(formatPath(steps), at, tools);
  if (!Array.isArray(checked)) {
    yield { ...checked, ...(checked.suggestion && { suggestion: `params.${checked.suggestion}` }) };
  } else if (at === "sum") {
    const odd = tools.find(({ input_schema }) => {
      const lookup = lookUpPath(input_schema, steps);
      return !lookup.known || lookup.types?.includes("number") === false;
    });
    const message = `${quote(odd?.name ?? "")} has no number at ${path}, so a call to it leaves the sum unknown.`;
    if (odd) yield { kind: "operand_type", message, at };
  }
}

/** Each finding goes under the first rule that reads the memory. */
export function lintMemories(
  { memory = {}, rules }: PolicyDocument,
  catalog: Catalog | undefined,
): Finding[] {
  const readers = new Map<string, string>();
  for (const { id, conditions = [] } of Object.keys(memory).length > 0 ? rules : [])
    for (const { name } of conditions.flatMap(memoryUsesOf)) if (!readers.has(name)) readers.set(name, id);

  return Object.entries(memory).flatMap(([name, definition]) => {
    const asRule: ToolRule = {
      id: name,
      effect: "block",
      targets: definition.targets,
      conditions: definition.conditions,
    };
    const tools = catalog?.targetedBy(asRule);
    const findings: RuleFinding[] = [
      ...(catalog ? findUnknownTools(asRule, catalog) : []),
      ...(tools ? findSchemaMismatches(asRule, tools) : []),
      ...findPitfalls(asRule),
      ...pathsOf(definition).flatMap(({ at, path }) => [...checkMemoryPath(at, path, tools)]),
    ];
    if (!readers.has(name)) findings.push({ kind: "unused_memory", message: "No rule reads it." });
    return findings.map(({ message, ...finding }) =>
      toFinding(readers.get(name) ?? "", {
        ...finding,
        message: `Memory ${name}: ${message}`,
        memory_name: name,
      }),
    );
  });
}
