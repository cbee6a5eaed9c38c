import { appliesWhenUnknown } from "../../chain/when-unknown.js";
import { comparisonsOfParams, tagCondition } from "../../conditions/kinds.js";
import { operatorOf } from "../../conditions/operators/table.js";
import { namesFiles } from "../../files/call-files.js";
import { CallError } from "../../format/errors.js";
import { EACH, type PathStep, parsePath, stepsOf } from "../../format/paths.js";
import type { ClassifierAnswer, Condition, Decision, Policy, ToolCall } from "../../index.js";
import type { Comparison } from "../../schemas/policy.js";
import { MASK } from "../../secrets/index.js";
import { lacksAnswer, tryDecide } from "../calls.js";

/** A call that was made, and what was kept of it. */
export interface RecordedCall {
  /** Comes back with the example, if the call becomes one. */
  id?: string;
  call: ToolCall;
  /** How it was decided. With a `baseline`, this is used only where the baseline cannot decide the call. */
  decision?: Pick<Decision, "effect" | "rule_id">;
  /** Paths within the params whose values were masked, even in part. The empty path stands for all of them. */
  masked?: readonly string[];
  /** Likewise, names in `user.attributes`. */
  masked_attributes?: readonly string[];
  /** An answer that was masked counts as not recorded. */
  answers?: readonly (ClassifierAnswer & { masked?: boolean })[];
}

export type UndecidedCause = "masked" | "no_answer" | "refused";

type Steps = readonly PathStep[];

/** A masked value still exists, so only a comparison that reads it, a part of it or what holds it is affected. */
function readsMasked(comparison: Comparison, steps: Steps, masked: Steps): boolean {
  const asksOnlyIfPresent = operatorOf(comparison).test.kind === "presence";
  if (asksOnlyIfPresent && masked.length >= steps.length) return false;
  return masked.slice(0, steps.length).every((step, index) => {
    const read = steps[index];
    return (
      step === read ||
      (typeof step !== "string" && typeof read !== "string" && (step === EACH || read === EACH))
    );
  });
}

/** Whether its result can turn on the call's folder, as that of a relative path does. */
function readsFolder(comparison: Comparison): boolean {
  const { analysis } = operatorOf(comparison);
  return (
    comparison.op === "path_like" || (analysis.kind === "parsed_text" && analysis.dependsOnCall !== undefined)
  );
}

function maskedSteps(path: string): Steps {
  const parsed = parsePath(path);
  // If it is not clear what was masked, nothing is trusted.
  return parsed.ok ? parsed.steps : [];
}

/** Decides recorded calls from their records alone, or says why one cannot be. */
export function recordedDecider(policy: Policy): (recorded: RecordedCall) => Decision | UndecidedCause {
  const { rules } = policy.document;
  const skippedWhenUnknown = new Set(rules.filter((rule) => !appliesWhenUnknown(rule)).map(({ id }) => id));
  const comparisons = rules
    .flatMap((rule) => rule.conditions ?? [])
    .flatMap((each) => tagCondition(each).comparison ?? []);
  const paths = comparisons.flatMap(({ path, value_from }) => [path, value_from]);
  const stepsByPath = new Map(paths.map((path) => [path, stepsOf(path)]));
  const stepsIn = (path: string | undefined): Steps => stepsByPath.get(path) ?? [];
  const attributeIn = ({ value_from }: Pick<Comparison, "value_from">): unknown => stepsIn(value_from)[2];
  const parametersRead = new Set(comparisons.map(({ path }) => stepsIn(path)[0]));
  const readsFiles = rules.some(({ conditions }) => conditions?.some(({ files }) => files));
  const attributesRead = new Set(comparisons.map(attributeIn));

  /** Whether some rule that the call reaches could go either way on a masked value. */
  function hingesOnMask({ call, answers, masked = [], masked_attributes = [] }: RecordedCall): boolean {
    const masks = masked
      .map(maskedSteps)
      .filter(([first]) => first === undefined || parametersRead.has(first));
    const attributes: unknown[] = masked_attributes.filter((name) => attributesRead.has(name));
    const { project, home, links = {} } = call.origin ?? {};
    const isFolderMasked = [call.cwd, project, home, ...Object.entries(links).flat()].some((path) =>
      path?.includes(MASK),
    );
    const areFilesMasked =
      readsFiles &&
      (isFolderMasked ||
        masked.map(maskedSteps).some(([first]) => typeof first !== "string" || namesFiles(call.tool, first)));
    if (masks.length === 0 && attributes.length === 0 && !isFolderMasked && !areFilesMasked) return false;
    const isMasked = (condition: Condition): boolean =>
      (areFilesMasked && condition.files !== undefined) ||
      attributes.includes(attributeIn(condition)) ||
      comparisonsOfParams(condition).some(
        (each) =>
          (isFolderMasked && readsFolder(each)) ||
          masks.some((mask) => readsMasked(each, stepsIn(each.path), mask)),
      );
    return policy.explain(call, { answers }).trace.some(({ rule_id, conditions: traced = [] }) => {
      const skipsRule = (result: string): boolean =>
        result === "not_matched" || (result === "unknown" && skippedWhenUnknown.has(rule_id));
      return traced.some(isMasked) && !traced.some((each) => !isMasked(each) && skipsRule(each.result));
    });
  }

  return (recorded) => {
    const answers = recorded.answers?.filter(({ masked }) => !masked);
    const decision = tryDecide(policy, recorded.call, answers);
    if (decision instanceof CallError) return "refused";
    if (hingesOnMask({ ...recorded, answers })) return "masked";
    return lacksAnswer(decision) ? "no_answer" : decision;
  };
}
