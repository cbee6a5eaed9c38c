import { type ConditionTest, compileCondition } from "../conditions/compile-condition.js";
import { compileGlob } from "../format/glob.js";
import { SOURCES } from "../format/keywords.js";
import type { ToolCall } from "../schemas/call.js";
import type { Decision } from "../schemas/decision.js";
import type { Condition, Subject, Target, ToolRule } from "../schemas/policy.js";
import type { ShellReader } from "../shell/read-line.js";
import { sourceBit } from "./check-call.js";
import { ruleDecision } from "./decisions.js";

type NameTest = (name: string) => boolean;

export interface CompiledCondition {
  readonly condition: Condition;
  readonly test: ConditionTest;
}

/** Every rule has this one shape, with no key left out, which keeps the loop over rules fast. */
export interface CompiledRule {
  /** Its place among the enabled rules. */
  readonly position: number;
  readonly sourceMask: number;
  readonly subjects: readonly Subject[] | undefined;
  readonly targets: readonly { tool: NameTest | undefined; pack: NameTest | undefined }[] | undefined;
  readonly conditions: readonly CompiledCondition[];
  /** The tests of the conditions that have no classifier. */
  readonly plainTests: readonly ConditionTest[];
  readonly hasClassifier: boolean;
  readonly decision: Decision;
  readonly definition: ToolRule;
}

const compileTarget = ({ tool, pack }: Target) => ({
  tool: tool === undefined ? undefined : compileGlob(tool),
  pack: pack === undefined ? undefined : compileGlob(pack),
});

export function compileRule(definition: ToolRule, position: number, readLine: ShellReader): CompiledRule {
  const conditions = Array.from(definition.conditions ?? [], (condition) => ({
    condition,
    test: compileCondition(condition, readLine),
  }));
  let sourceMask = 0;
  for (const source of definition.sources ?? SOURCES) sourceMask |= sourceBit(source);
  return {
    position,
    sourceMask,
    subjects: definition.subjects?.map(({ role, group, user, agent }) => ({ role, group, user, agent })),
    targets: definition.targets?.map(compileTarget),
    conditions,
    plainTests: conditions.filter(({ condition }) => !condition.classifier).map(({ test }) => test),
    hasClassifier: conditions.some(({ condition }) => condition.classifier),
    decision: ruleDecision(definition),
    definition,
  };
}

export function matchesTarget({ targets }: CompiledRule, tool: string, pack: string | undefined): boolean {
  if (targets === undefined) return true;
  for (const target of targets) {
    if (target.pack !== undefined && (pack === undefined || !target.pack(pack))) continue;
    if (target.tool === undefined || target.tool(tool)) return true;
  }
  return false;
}

export function matchesSubject({ subjects }: CompiledRule, call: ToolCall): boolean {
  if (subjects === undefined) return true;
  for (const { role, group, user, agent } of subjects) {
    if (user !== undefined && user !== call.user.id) continue;
    if (role !== undefined && role !== call.user.role) continue;
    if (agent !== undefined && (agent === "*" ? call.agent === undefined : agent !== call.agent)) continue;
    if (group === undefined || call.user.groups.includes(group)) return true;
  }
  return false;
}
