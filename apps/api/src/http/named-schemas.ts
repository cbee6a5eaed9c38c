import * as policyCore from "@rulebench/policy-core/schemas";
import * as ruleEval from "@rulebench/rule-eval";
import * as service from "@rulebench/service";
import * as toolPolicy from "@rulebench/tool-policy";
import { KindGuard } from "@sinclair/typebox";

type Schemas = Record<string, object>;

/** Every object and union that a package exports, by its name without "Schema". Exporting a schema names it. */
export function exportedSchemas(): Schemas {
  const schemas: Schemas = {};
  for (const exports of [policyCore, toolPolicy, ruleEval, service]) {
    for (const [name, value] of Object.entries(exports)) {
      if (!KindGuard.IsSchema(value) || !shapeOf(value)) continue;
      const short = name.replace(/Schema$/, "");
      schemas[short in schemas ? name : short] = value;
    }
  }
  return schemas;
}

/** Replaces each copy of one of `schemas` in `paths` by a reference, and gives the schemas that are referred to. */
export function withReferences<Paths>(paths: Paths, schemas: Schemas): { paths: Paths; schemas: Schemas } {
  // Reversed, so that of two names for one shape the first is used.
  const names = new Map(
    Object.entries(schemas)
      .reverse()
      .map(([name, schema]) => [shapeOf(schema), name]),
  );
  const used = new Map<string, object>();

  function replaceWithin<Part>(whole: Part): Part {
    const text = JSON.stringify(whole, (key, part) => {
      const name = key !== "" && shapeOf(part) && names.get(shapeOf(part));
      if (!name) return part;
      if (!used.has(name)) used.set(name, replaceWithin(schemas[name] as object));
      return { $ref: `#/components/schemas/${name}`, description: part.description };
    });
    return JSON.parse(text);
  }

  return {
    paths: replaceWithin(paths),
    schemas: Object.fromEntries([...used].sort(([one], [other]) => (one < other ? -1 : 1))),
  };
}

/** A description belongs to the place where a schema is used, so it does not make a copy differ. */
function shapeOf(part: unknown): string | undefined {
  const { description, ...schema } = (part ?? {}) as Record<string, unknown>;
  const isCompound =
    (schema.type === "object" && schema.properties) || Array.isArray(schema.anyOf ?? schema.allOf);
  return isCompound ? JSON.stringify(schema) : undefined;
}
