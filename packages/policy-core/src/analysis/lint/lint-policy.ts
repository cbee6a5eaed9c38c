import { compilePolicy } from "../../index.js";
import { createBudget } from "../search/budget.js";
import { createCallSpace } from "../space/call-space.js";
import { listRules, type PlacedRule } from "../space/rule-list.js";
import { createCatalog, type LintTool } from "./catalog.js";
import { findCallerAsParam } from "./classifier-inputs.js";
import { type EscapeContext, findPackEscape, findParameterEscapes } from "./escapes.js";
import { type Finding, type RuleFinding, toFinding } from "./finding.js";
import { lintMemories } from "./memories.js";
import { findSlips } from "./never-matching.js";
import { findPitfalls } from "./pitfalls.js";
import { findContradiction, findUnreachable } from "./reachability.js";
import { findSchemaMismatches } from "./schema-checks.js";
import { findSkippedBudget } from "./skipped-budget.js";
import { findUnknownTools } from "./unknown-names.js";
import { type KnownNames, unknownSubjectFinder } from "./unknown-subjects.js";

export interface LintOptions extends KnownNames {
  /** The catalog, as given to `compilePolicy`, with input schemas where they are known. Left out, names are not checked. */
  tools?: readonly LintTool[];
  /** How many steps the search may take. Default: 20 million, or 5,000 for each rule if that is more. */
  budget?: number;
}

const defaultBudget = (ruleCount: number): number => Math.max(20_000_000, 5_000 * ruleCount);

/** No one check may take more than this share of the budget, so that a hard rule does not starve the rest. */
const LARGEST_SHARE = 1 / 5;

/**
 * Finds rules that can never decide and other likely mistakes, in the order of the rules. Disabled rules are left out.
 *
 * @example
 * for (const { rule_id, message } of lintPolicy(document, { tools })) console.log(rule_id, message);
 * @throws PolicyError if the document is not a valid policy.
 */
export function lintPolicy(document: unknown, options: LintOptions = {}): Finding[] {
  const { tools } = options;
  const policy = compilePolicy(document, { tools });
  const steps = options.budget ?? defaultBudget(policy.document.rules.length);
  const budget = createBudget(steps);
  const space = createCallSpace([policy], tools ?? [], budget);
  const rules = listRules(policy.document, space);
  const catalog = tools && createCatalog(tools);
  const findUnknownSubjects = unknownSubjectFinder(options);
  const context: EscapeContext = { policy, space, rules, catalog, budget };
  const unfinished = new Set<string>();

  function searched(placed: PlacedRule, check: () => (RuleFinding | undefined)[]): RuleFinding[] {
    const findings = budget.within(steps * LARGEST_SHARE, check);
    if (!findings) unfinished.add(placed.rule.id);
    return (findings ?? []).filter((finding) => finding !== undefined);
  }

  const isBudget = ({ rule }: PlacedRule): boolean => policy.memory?.budgets.has(rule) === true;
  // A budget is tried again once an ask is approved, so an ask above it does not take its calls.
  const followsAsk = (placed: PlacedRule): boolean =>
    isBudget(placed) &&
    rules.above(placed).some(({ rule }) => rule.effect === "ask" || rule.if_unknown === "ask");

  // Proofs go first, so that hints never use up the budget that they need.
  const proved = rules.all.map((placed) =>
    searched(placed, () => [
      followsAsk(placed) ? undefined : findUnreachable(placed, rules, budget),
      findContradiction(placed, space, budget),
    ]),
  );
  const placeOf = new Map(rules.all.map((placed) => [placed.rule, placed]));
  const enabled = policy.document.rules.filter((rule) => rule.enabled !== false);
  const ofRules = enabled.flatMap((rule) => {
    // A rule that only monitors has no place in the chain, but its names can be wrong all the same.
    const placed = placeOf.get(rule);
    const proofs = (placed && proved[placed.position]) ?? [];
    const targeted = catalog?.targetedBy(rule);
    const canBeEscaped = rule.effect !== "allow" && proofs.length === 0;
    const slips = findSlips(rule, catalog);
    const unknown = [...(catalog ? findUnknownTools(rule, catalog) : []), ...findUnknownSubjects(rule)];
    return [
      ...slips,
      ...proofs,
      ...unknown.filter(({ at }) => !slips.some((slip) => slip.at === at)),
      ...(targeted ? findSchemaMismatches(rule, targeted) : []),
      ...findPitfalls(rule),
      ...findCallerAsParam(rule, targeted ?? []),
      ...(placed && canBeEscaped
        ? searched(placed, () => [
            isBudget(placed) ? findSkippedBudget(placed, context) : undefined,
            findPackEscape(placed, context),
            ...findParameterEscapes(placed, targeted ?? [], context),
          ])
        : []),
    ].map((finding) => toFinding(rule.id, finding));
  });
  const findings = [...lintMemories(policy.document, catalog), ...ofRules];

  const [first] = unfinished;
  if (first === undefined) return findings;
  const others = unfinished.size > 1 ? ` and ${unfinished.size - 1} more` : "";
  const message = `The search ran out of its budget on this rule${others}, so findings may be missing.`;
  return [...findings, toFinding(first, { kind: "not_checked", message })];
}
