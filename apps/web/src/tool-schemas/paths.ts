import { EACH, formatPath, type PathStep } from "@rulebench/policy-core";
import { alternatives, asList, asSchema, flattenerFor, type Schema, typeOf } from "./json-schema.js";

const DEEPEST = 6;
const MOST_PLACES = 500;

/** A place in a tool's parameters that a condition can look at. */
export interface SchemaPath {
  readonly path: string;
  readonly type: string | undefined;
  readonly description: string | undefined;
  /** The text values that the schema lists for it. */
  readonly choices: readonly string[];
}

/** The paths of these schemas, shallowest first, each once. */
export function pathsOfSchemas(roots: readonly unknown[]): SchemaPath[] {
  const byPath = new Map<string, SchemaPath>();
  for (const { steps, schema } of roots.flatMap(placesOf).sort((a, b) => a.steps.length - b.steps.length)) {
    const path = formatPath(steps);
    const known = byPath.get(path);
    const choices = [schema.const, ...asList(schema.enum)].filter((choice) => typeof choice === "string");
    byPath.set(path, {
      path,
      type: known?.type ?? typeOf(schema),
      description:
        known?.description ?? (typeof schema.description === "string" ? schema.description : undefined),
      choices: [...new Set([...(known?.choices ?? []), ...choices])],
    });
  }
  return [...byPath.values()];
}

interface Place {
  readonly steps: readonly PathStep[];
  readonly schema: Schema;
}

function placesOf(root: unknown): Place[] {
  const flatten = flattenerFor(root);
  const places: Place[] = [{ steps: [], schema: flatten(root) }];
  // Breadth first, as the list grows, so that the limit drops the deepest places.
  for (const { steps, schema } of places) {
    if (places.length >= MOST_PLACES) break;
    for (const branch of alternatives(schema)) places.push({ steps, schema: flatten(branch) });
    if (steps.length >= DEEPEST) continue;
    for (const [key, property] of Object.entries(asSchema(schema.properties))) {
      places.push({ steps: [...steps, key], schema: flatten(property) });
    }
    if (typeOf(schema) === "array") places.push({ steps: [...steps, EACH], schema: flatten(schema.items) });
  }
  return places.filter(({ steps, schema }) => steps.length > 0 && typeOf(schema) !== "null");
}
