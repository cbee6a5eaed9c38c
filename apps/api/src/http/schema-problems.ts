import { nearestName } from "@rulebench/policy-core";
import type { FieldProblem } from "@rulebench/service";
import type { ErrorObject, SchemaObject } from "ajv";
import { fieldPath } from "./field-paths.js";

const MAX_ERRORS = 200;

/** Ajv's errors as sentences, one per place. */
export function problemsOf(errors: readonly ErrorObject[]): FieldProblem[] {
  const messages = new Map<string, string>();
  for (const error of withUnionsResolved(errors.slice(0, MAX_ERRORS))) {
    const steps = error.instancePath
      .split("/")
      .slice(1)
      .map((step) => (/^\d+$/.test(step) ? Number(step) : step.replaceAll("~1", "/").replaceAll("~0", "~")));
    const key = error.params.missingProperty ?? error.params.additionalProperty;
    const path = fieldPath(key === undefined ? steps : [...steps, key]);
    if (!messages.has(path)) messages.set(path, sentence(error));
  }
  return [...messages].map(([path, message]) => ({ path, message }));
}

/** A failed union reports every branch. Keep the branch that the value was meant for, or else name the choices. */
function withUnionsResolved(errors: readonly ErrorObject[]): ErrorObject[] {
  let kept: ErrorObject[] = [];
  for (const error of errors) {
    if (error.keyword !== "anyOf") {
      kept.push(error);
      continue;
    }
    const inside = kept.filter(
      ({ schemaPath, instancePath }) =>
        schemaPath.startsWith(`${error.schemaPath}/`) &&
        `${instancePath}/`.startsWith(`${error.instancePath}/`),
    );
    const branches = (error.schema as unknown[]).map((_, index) =>
      inside.filter(({ schemaPath }) => schemaPath.startsWith(`${error.schemaPath}/${index}/`)),
    );
    const meant = branches
      .filter((branch) => !branch.some((each) => rulesOutBranch(each, error.instancePath)))
      .sort((one, other) => one.length - other.length)[0];
    const tags = inside.filter(
      (each) => each.keyword === "const" && each.instancePath !== error.instancePath,
    );
    const choices = tags[0]
      ? { ...tags[0], keyword: "anyOf", schema: tags.map((tag) => tag.parentSchema) }
      : error;
    kept = [...kept.filter((each) => !inside.includes(each)), ...(meant?.length ? meant : [choices])];
  }
  return kept;
}

function rulesOutBranch({ keyword, instancePath }: ErrorObject, unionPath: string): boolean {
  return keyword === "const" || (instancePath === unionPath && (keyword === "type" || keyword === "enum"));
}

function sentence({ keyword, params, message, schema, parentSchema }: ErrorObject): string {
  switch (keyword) {
    case "required":
      return "Is required.";
    case "additionalProperties": {
      const nearest = nearestName(params.additionalProperty, Object.keys(parentSchema?.properties ?? {}));
      return `Is not a known field.${nearest ? ` Did you mean "${nearest}"?` : ""}`;
    }
    case "anyOf":
      return `Must be ${[...new Set((schema as object[]).flatMap(choicesOf))].join(" or ")}.`;
    case "type":
    case "const":
    case "enum":
      return `Must be ${choicesOf(parentSchema as SchemaObject).join(" or ")}.`;
    case "pattern":
      if (params.pattern === "\\S") return "Must not be blank.";
      if (parentSchema?.["x-expected"]) return `Must be ${parentSchema["x-expected"]}.`;
      break;
    case "minLength":
      if (params.limit === 1) return "Must not be empty.";
  }
  return `${message?.replace(/^must( NOT)?/, (_all, not) => (not ? "Must not" : "Must"))}.`;
}

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  integer: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};

function choicesOf(schema: SchemaObject): string[] {
  if (schema.anyOf) return schema.anyOf.flatMap(choicesOf);
  const values: unknown[] | undefined = "const" in schema ? [schema.const] : schema.enum;
  return (
    values?.map((value) => JSON.stringify(value)) ??
    [schema.type ?? []].flat().map((type) => TYPE_NAMES[type] ?? type)
  );
}
