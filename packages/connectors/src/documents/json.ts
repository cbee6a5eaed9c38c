import { isObject, type JsonObject } from "@rulebench/policy-core";
import { ConnectorError } from "../outbound/index.js";

/** For the optional parts of a document, where one that is missing reads as empty. */
export const objectAt = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const listAt = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const textAt = (value: unknown): string => (typeof value === "string" ? value : "");

export function parseJsonOr(text: string, otherwise: () => unknown): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return otherwise();
  }
}

const MAX_DEPTH = 100;

/** Refuses a value that is too deep or too large to walk. YAML aliases can make a short file either. Gives its size. */
export function assertBounded(value: unknown, subject: string, maxCharacters = Infinity): number {
  let characters = 0;
  function visit(node: unknown, depth: number): void {
    if (depth > MAX_DEPTH)
      throw new ConnectorError(`${subject} is nested more than ${MAX_DEPTH} levels deep.`);
    characters += typeof node === "string" ? node.length + 1 : 1;
    if (characters > maxCharacters) {
      throw new ConnectorError(`${subject} is larger than ${maxCharacters.toLocaleString("en")} characters.`);
    }
    if (typeof node !== "object" || node === null) return;
    for (const [key, child] of Object.entries(node)) {
      characters += key.length;
      visit(child, depth + 1);
    }
  }
  visit(value, 0);
  return characters;
}
