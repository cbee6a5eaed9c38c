import { unescape as unescapePercent } from "node:querystring";
import { isObject, type JsonObject, objectAt } from "../documents/json.js";
import { ConnectorError } from "../outbound/index.js";

const MAX_HOPS = 50;

/** The keys that a local `$ref` steps through. Nothing is ever fetched or read from disk. */
export function stepsOf(reference: string): string[] {
  if (!reference.startsWith("#/")) {
    throw new ConnectorError(`It refers to ${reference}, outside this file. Bundle the files into one.`);
  }
  // Unlike decodeURIComponent, this leaves a stray % as it is.
  const steps = reference
    .slice(2)
    .split("/")
    .map((step) => unescapePercent(step));
  return steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}

export function targetOf(document: JsonObject, reference: string): unknown {
  return stepsOf(reference).reduce<unknown>((node, step) => {
    if (typeof node === "object" && node !== null && Object.hasOwn(node, step))
      return (node as JsonObject)[step];
    throw new ConnectorError(`It refers to ${reference}, which the file does not have.`);
  }, document);
}

/** The object that a node stands for. What is written beside a `$ref` wins over its target. */
export function resolve(document: JsonObject, node: unknown): JsonObject {
  let current = node;
  for (let hops = 0; isObject(current) && typeof current.$ref === "string"; hops++) {
    const { $ref, ...beside } = current;
    if (hops === MAX_HOPS) throw new ConnectorError(`The reference ${$ref} leads back to itself.`);
    current = { ...objectAt(targetOf(document, $ref)), ...beside };
  }
  return objectAt(current);
}
