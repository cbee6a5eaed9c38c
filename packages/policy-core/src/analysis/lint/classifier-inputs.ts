import { appendStep, stepsOf } from "../../format/paths.js";
import type { ToolRule } from "../../index.js";
import { namesCaller } from "../../loading/load-classifier.js";
import type { LintTool } from "./catalog.js";
import type { RuleFinding } from "./finding.js";
import { lookUpPath } from "./schema-lookup.js";

/** An input such as `user.id` reads a param of that name, which is seldom meant unless one of the tools has it. */
export function* findCallerAsParam(rule: ToolRule, tools: readonly LintTool[]): Generator<RuleFinding> {
  const isDeclared = (path: string): boolean =>
    tools.some(({ input_schema }) => {
      const lookup = lookUpPath(input_schema, stepsOf(path));
      return lookup.known && lookup.types !== undefined;
    });
  for (const [index, { classifier }] of (rule.conditions ?? []).entries()) {
    if (!classifier || "rule" in classifier) continue;
    for (const [name, path] of Object.entries(classifier.input ?? {})) {
      if (typeof path !== "string" || !namesCaller(path) || isDeclared(path)) continue;
      yield {
        kind: "caller_as_param",
        message: `The input ${path} reads the call's params, which the model writes. To tell the classifier who calls, use { value_from: ${path} }.`,
        at: appendStep(`conditions[${index}].classifier.input`, name),
      };
    }
  }
}
