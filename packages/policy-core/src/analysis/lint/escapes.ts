import { comparisonsOfParams } from "../../conditions/kinds.js";
import { operatorOf } from "../../conditions/operators/table.js";
import { quote } from "../../format/json-values.js";
import { EACH, formatPath, stepsOf } from "../../format/paths.js";
import type { Condition, Policy, ToolRule } from "../../index.js";
import type { Comparison } from "../../schemas/policy.js";
import { type Example, inputsOf, tryDecide } from "../calls.js";
import type { Budget } from "../search/budget.js";
import { allOf, anyOf, type Formula } from "../search/formula.js";
import { search } from "../search/search.js";
import { valueCheck } from "../solvers/value-check.js";
import type { CallSpace } from "../space/call-space.js";
import { endingIn, type PlacedRule, passingAll, type RuleList } from "../space/rule-list.js";
import type { Catalog, LintTool } from "./catalog.js";
import { exampleFields, type RuleFinding } from "./finding.js";
import { lookUpPath } from "./schema-lookup.js";

export interface EscapeContext {
  readonly policy: Policy;
  readonly space: CallSpace;
  readonly rules: RuleList;
  readonly catalog: Catalog | undefined;
  readonly budget: Budget;
}

/** A call that meets the goal, gets past the rule, and is allowed further down. */
function findEscape(
  placed: PlacedRule,
  goal: Formula,
  { policy, space, rules, budget }: EscapeContext,
  mayApply: (rule: ToolRule) => boolean = () => true,
): Example | undefined {
  const near = rules.near(placed.rule).filter((each) => each === placed || mayApply(each.rule));
  const split = near.indexOf(placed) + 1;
  const chains = [passingAll(near.slice(0, split)), endingIn("allow", near.slice(split), policy.document)];
  const confirm = (): Example | undefined =>
    space.examples().find((example) => {
      const decision = tryDecide(policy, example.call, inputsOf(example));
      return "allowed" in decision && decision.allowed;
    });
  const answer = search({ goal, chains, confirm }, budget);
  return answer.kind === "example" ? answer.example : undefined;
}

const needsNoPack = ({ targets = [{}] }: ToolRule): boolean => targets.some(({ pack }) => pack === undefined);

/** The catalog fills in the pack of a tool that it knows, so only other tools can go without one. */
export function findPackEscape(placed: PlacedRule, context: EscapeContext): RuleFinding | undefined {
  const { space, catalog } = context;
  for (const [index, { tool, pack }] of (placed.rule.targets ?? []).entries()) {
    if (pack === undefined || catalog?.matching({ tool, pack }).some((each) => each.pack)) continue;
    const otherwiseApplies = space.applies({ ...placed.rule, targets: [{ tool }] });
    const example = findEscape(placed, allOf([otherwiseApplies, space.hasNoPack()]), context, needsNoPack);
    if (!example) continue;
    const advice = tool === undefined ? "" : `, or target ${quote(tool)} in any pack`;
    const message = `A call that leaves out its pack gets past this rule and is allowed. List the tools of ${quote(pack)} in the catalog${advice}.`;
    return { kind: "missing_pack", message, at: `targets[${index}].pack`, ...exampleFields(example) };
  }
  return undefined;
}

/** The tools that let a call leave out what the condition reads, by the path that may be left out. */
function optionalIn(comparison: Comparison, tools: readonly LintTool[]): Map<string, LintTool[]> {
  const steps = stepsOf(comparison.path);
  const byPath = new Map<string, LintTool[]>();
  for (const tool of tools) {
    const lookup = lookUpPath(tool.input_schema, steps);
    if (!lookup.known || lookup.optionalAfter === undefined) continue;
    const hasHarmlessDefault =
      lookup.default !== undefined &&
      !steps.includes(EACH) &&
      comparison.value !== undefined &&
      !valueCheck(comparison, { steps: [], unknownPasses: true }).test(lookup.default);
    if (hasHarmlessDefault) continue;
    const path = formatPath(steps.slice(0, lookup.optionalAfter));
    byPath.set(path, [...(byPath.get(path) ?? []), tool]);
  }
  return byPath;
}

export function* findParameterEscapes(
  placed: PlacedRule,
  tools: readonly LintTool[],
  context: EscapeContext,
): Generator<RuleFinding> {
  const { space } = context;
  const conditions = placed.rule.conditions ?? [];
  const reported = new Set<string>();
  for (const [index, condition] of conditions.entries()) {
    const [comparison] = comparisonsOfParams(condition);
    if (!comparison || comparison.required || comparison.not) continue;
    if (operatorOf(comparison).test.kind === "presence") continue;
    for (const [path, those] of optionalIn(comparison, tools)) {
      if (reported.has(path)) continue;
      const steps = stepsOf(path);
      const isElsewhere = (other: Condition): boolean =>
        comparisonsOfParams(other).every(
          (each) => formatPath(stepsOf(each.path).slice(0, steps.length)) !== path,
        );
      const goal = allOf([
        space.applies({ ...placed.rule, conditions: conditions.filter(isElsewhere) }),
        anyOf(those.map(({ name, pack }) => space.targets({ tool: name, pack: pack ?? undefined }))),
        space.matched({ path, op: "exists", not: true, ...(steps.includes(EACH) && { match: "all" }) }),
      ]);
      const example = findEscape(placed, goal, context);
      if (!example) continue;
      reported.add(path);
      const message = `${path} is optional in ${quote(example.call.tool)}, and a call that leaves it out gets past this rule and is allowed. To stop such calls too, mark the condition as required.`;
      yield { kind: "optional_parameter", message, at: `conditions[${index}]`, ...exampleFields(example) };
    }
  }
}
