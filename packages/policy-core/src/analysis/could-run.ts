import { type CompiledRule, compileRule, matchesSubject, matchesTarget } from "../chain/compile-rule.js";
import { readingsOf } from "../chain/readings.js";
import { effectWhenUnknown } from "../chain/when-unknown.js";
import { createCompileOptions } from "../conditions/compile-condition.js";
import type { CallOrigin, ToolCall } from "../schemas/call.js";
import type { Condition, PolicyDocument, ToolRule } from "../schemas/policy.js";
import { createBudget } from "./search/budget.js";
import { ALWAYS, allOf } from "./search/formula.js";
import { type ChainRule, search } from "./search/search.js";
import { createConditionVariables } from "./space/condition-variables.js";

/** Who would call, as a call says it. */
export interface ListingCaller extends Pick<ToolCall, "user" | "agent" | "source"> {
  readonly origin?: Pick<CallOrigin, "host" | "subagent" | "unclaimed">;
}

/** With no `pack`, it may be in any. */
export interface ListedTool {
  readonly tool: string;
  readonly pack?: string;
}

/** Steps of search for all tools together, and for one. A tool that they do not settle could run. */
const STEPS = 1_000_000;
const STEPS_FOR_ONE = 20_000;

/** A rule at its most lenient: a block where it surely blocks, and any other wherever it might let a call through. */
interface Lenient {
  readonly scope: CompiledRule;
  /** Its scope for a tool whose pack is not known. */
  readonly inAnyPack: CompiledRule;
  readonly blocks: boolean;
  readonly conditions: readonly Condition[];
}

function lenientRules({ rules }: PolicyDocument): Lenient[] {
  const options = createCompileOptions();
  return rules.flatMap((rule, position): Lenient[] => {
    if (rule.enabled === false || rule.monitor) return [];
    const { conditions = [], ...bare } = rule;
    // Any condition can be unknown, if only because a call is too large to test.
    const ifUnknown = conditions.length > 0 ? effectWhenUnknown(rule) : rule.effect;
    if (rule.effect === "block" && ifUnknown === "skip") return [];
    const blocks = ifUnknown === "block";
    const scopeWith = (targets: ToolRule["targets"]): CompiledRule =>
      compileRule({ ...bare, targets }, position, options);
    const scope = scopeWith(rule.targets);
    const inAnyPack = blocks ? scope : scopeWith(rule.targets?.map(({ tool }) => ({ tool })));
    return [{ scope, inAnyPack, blocks, conditions: blocks || ifUnknown === "skip" ? conditions : [] }];
  });
}

/**
 * Says of a tool whether this caller might be let run it. It gives false only where it is proved that no call
 * could be allowed or asked about, whatever the params, memory, time and classifiers. `policy` is a loaded one.
 *
 * @example
 * const mayRun = couldRun(policy.document, { user, source: "mcp" });
 * const listed = tools.filter(({ name }) => mayRun({ tool: name, pack: "github" }));
 */
export function couldRun(policy: PolicyDocument, caller: ListingCaller): (tool: ListedTool) => boolean {
  const budget = createBudget(STEPS);
  const variables = createConditionVariables(budget);
  const memories = policy.memory ?? {};
  const searched = new Map<Lenient, ChainRule>();

  function forSearch(rule: Lenient): ChainRule {
    const { scope, blocks, conditions } = rule;
    const known = searched.get(rule) ?? {
      id: scope.definition.id,
      applies: allOf(conditions.map((each) => variables.holds(each, { unknownPasses: blocks, memories }))),
      mayDecide: !blocks,
    };
    searched.set(rule, known);
    return known;
  }

  /** Whether some call gets past the blocks among these rules, which all have conditions. */
  function hasWayThrough(rules: readonly Lenient[], restPass: boolean): boolean {
    if (!restPass && rules.every(({ blocks }) => blocks)) return false;
    if (restPass && !rules.some(({ blocks }) => blocks)) return true;
    const answer = budget.within(STEPS_FOR_ONE, () => {
      const chain = { rules: rules.map(forSearch), defaultMayDecide: restPass };
      return search({ goal: ALWAYS, chains: [chain], confirm: () => true }, budget);
    });
    return answer?.kind !== "none";
  }

  function testOf(rules: readonly Lenient[], defaultPasses: boolean): (tool: ListedTool) => boolean {
    const targeted = rules.filter(({ scope }) => scope.definition.targets);
    // Tools that the same rules target have the same answer.
    const answers = new Map<string, boolean>();
    return ({ tool, pack }) => {
      const covers = ({ scope, inAnyPack }: Lenient): boolean =>
        matchesTarget(pack ? scope : inAnyPack, tool, pack || undefined);
      const key = targeted
        .filter(covers)
        .map(({ scope }) => scope.position)
        .join();
      if (!answers.has(key)) {
        const covering = rules.filter(covers);
        const last = covering.find(({ conditions }) => conditions.length === 0);
        const above = last ? covering.slice(0, covering.indexOf(last)) : covering;
        answers.set(key, hasWayThrough(above, last ? !last.blocks : defaultPasses));
      }
      return answers.get(key) as boolean;
    };
  }

  const all = lenientRules(policy);
  const { user, agent, source, origin } = caller;
  const tests = readingsOf([{ tool: "", params: {}, user, agent, source, origin }]).map(
    ({ call, isFurther }) =>
      testOf(
        all.filter(
          ({ scope }) =>
            matchesSubject(scope, call) && (scope.definition.sources?.includes(call.source) ?? true),
        ),
        isFurther === true || policy.default !== "block",
      ),
  );
  return (tool) => tests.every((test) => test(tool));
}
