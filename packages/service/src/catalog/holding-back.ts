// A model reads a served tool's definition as it would an instruction, so nobody but an admin may change one.

import { hash } from "node:crypto";
import { jsonInKeyOrder } from "@rulebench/policy-core";
import type { ServedDefinition, StoredTool } from "./schemas.js";

export function definitionOf(tool: ServedDefinition): ServedDefinition {
  const { title, description, input_schema, output_schema, annotations, request } = tool;
  return { title, description, input_schema, output_schema, annotations, request };
}

const hashOf = (tool: ServedDefinition): string =>
  hash("sha256", jsonInKeyOrder(definitionOf(tool)), "base64url");

/** A served pack's new tools, each held back if it differs from what was last served under its id. */
export function withHolds(earlier: readonly StoredTool[], tools: readonly StoredTool[]): StoredTool[] {
  const served = new Map(earlier.map((tool) => [tool.id, tool.held ? tool.held.before : definitionOf(tool)]));
  return tools.map(({ held: _, ...tool }) => {
    const [before, now] = [served.get(tool.id) ?? null, hashOf(tool)];
    return before && hashOf(before) === now ? tool : { ...tool, held: { before, hash: now } };
  });
}

/** The names of the tools that came, went or changed, for the record of changes. */
export function toolChangesBetween(earlier: readonly StoredTool[], tools: readonly StoredTool[]): object {
  const markOf = (tool: StoredTool): string => tool.name + hashOf(tool);
  const before = new Map(earlier.map((tool) => [tool.id, markOf(tool)]));
  const ids = new Set(tools.map(({ id }) => id));
  const namesOf = (some: readonly StoredTool[]): string[] | undefined =>
    some.length > 0 ? some.map(({ name }) => name) : undefined;
  return {
    tools_added: namesOf(tools.filter(({ id }) => !before.has(id))),
    tools_changed: namesOf(
      tools.filter((tool) => before.has(tool.id) && before.get(tool.id) !== markOf(tool)),
    ),
    tools_removed: namesOf(earlier.filter(({ id }) => !ids.has(id))),
  };
}
