import {
  type CompiledCondition,
  type CompileOptions,
  compileCondition,
  type ParamCondition,
} from "../conditions/compile-condition.js";
import { compileGlob } from "../format/glob.js";
import type { ToolCall } from "../schemas/call.js";
import type { Decision } from "../schemas/decision.js";
import type { Subject, Target, ToolRule } from "../schemas/policy.js";
import { ruleDecision } from "./decisions.js";
import { filterOfRule } from "./filter.js";
import { type QuickTest, quickTestOf } from "./quick-test.js";

/** A name to equal, or the test of a pattern with `*`. */
type NameTest = string | ((name: string) => boolean) | undefined;

/**
 * What decides a large policy's speed is how much memory a call touches. So every rule has this one shape, and
 * holds its first subject and target itself: most have no more.
 */
export interface CompiledRule extends Readonly<Subject> {
  /** Its place among the enabled rules. */
  readonly position: number;
  readonly filter: number;
  readonly otherSubjects: readonly Subject[] | undefined;
  /** The first of the conditions that the fast path can test. */
  readonly firstTest: QuickTest | undefined;
  /** Whether the fast path can only rule it out, and never let it decide. */
  readonly needsWalk: boolean;
  readonly decision: Decision;
  readonly tool: NameTest;
  readonly pack: NameTest;
  readonly otherTargets: readonly { tool: NameTest; pack: NameTest }[] | undefined;
  readonly conditions: readonly CompiledCondition[];
  readonly definition: ToolRule;
}

function nameTest(name: string | undefined): NameTest {
  return name?.includes("*") ? compileGlob(name) : name;
}

const afterFirst = <Item, Result>(
  items: readonly Item[],
  compile: (item: Item) => Result,
): Result[] | undefined => (items.length > 1 ? items.slice(1).map(compile) : undefined);

/** The condition, if the call alone settles it. */
function forFastPath(condition: CompiledCondition): [] | [ParamCondition] {
  switch (condition.kind) {
    case "param":
      return [condition];
    case "files":
    case "memory":
    case "expr":
    case "classifier":
      return [];
  }
}

export function compileRule(definition: ToolRule, position: number, options: CompileOptions): CompiledRule {
  const { subjects = [], targets = [] } = definition;
  const conditions = (definition.conditions ?? []).map((condition) => compileCondition(condition, options));
  const quick = conditions.flatMap(forFastPath);
  return {
    position,
    filter: filterOfRule(definition),
    user: subjects[0]?.user,
    group: subjects[0]?.group,
    role: subjects[0]?.role,
    agent: subjects[0]?.agent,
    otherSubjects: afterFirst(subjects, ({ user, group, role, agent }) => ({ user, group, role, agent })),
    firstTest: quick.reduceRight<QuickTest | undefined>((next, each) => quickTestOf(each, next), undefined),
    needsWalk: quick.length < conditions.length || definition.monitor === true,
    decision: ruleDecision(definition),
    tool: nameTest(targets[0]?.tool),
    pack: nameTest(targets[0]?.pack),
    otherTargets: afterFirst(targets, ({ tool, pack }: Target) => ({
      tool: nameTest(tool),
      pack: nameTest(pack),
    })),
    conditions,
    definition,
  };
}

function isNamed(test: NameTest, name: string | undefined): boolean {
  if (test === undefined) return true;
  return name !== undefined && (typeof test === "string" ? test === name : test(name));
}

export function matchesTarget(rule: CompiledRule, tool: string, pack: string | undefined): boolean {
  if (isNamed(rule.pack, pack) && isNamed(rule.tool, tool)) return true;
  for (const target of rule.otherTargets ?? []) {
    if (isNamed(target.pack, pack) && isNamed(target.tool, tool)) return true;
  }
  return false;
}

function isSubject({ user, group, role, agent }: Subject, call: ToolCall): boolean {
  if (user !== undefined && user !== call.user.id) return false;
  if (role !== undefined && role !== call.user.role) return false;
  if (agent !== undefined && (agent === "*" ? call.agent == null : agent !== call.agent)) return false;
  if (group === undefined) return true;
  const { groups } = call.user;
  for (let index = 0; index < groups.length; index++) if (groups[index] === group) return true;
  return false;
}

function isAnySubject(subjects: readonly Subject[], call: ToolCall): boolean {
  return subjects.some((subject) => isSubject(subject, call));
}

export function matchesSubject(rule: CompiledRule, call: ToolCall): boolean {
  return (
    isSubject(rule, call) || (rule.otherSubjects !== undefined && isAnySubject(rule.otherSubjects, call))
  );
}
