import { withOneEffect } from "../../chain/when-unknown.js";
import { compilePolicy, describeApprovers, type PolicyDocument, type ToolRule } from "../../index.js";
import { type Example, inputsOf } from "../calls.js";
import { type DiffOptions, diffPolicies, type PolicyDiff } from "./diff-policies.js";

/** A call that both policies ask about, of different people. Null is the person whom the call is for. */
export interface ApproverChange extends Example {
  before: string | null;
  after: string | null;
}

const approversOf = ({ approvers }: Pick<ToolRule, "approvers">): string | null =>
  describeApprovers({
    approvers: approvers?.toSorted((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1)),
  }) ?? null;

/** The same chain, which asks only where these approvers are asked, and blocks elsewhere. */
function askingOnly(document: PolicyDocument, approvers: string): PolicyDocument {
  const rules = document.rules.flatMap(withOneEffect).map((rule, index): ToolRule => {
    const { approvers: _, expires: __, if_unknown, ...rest } = rule;
    const effect = rule.effect === "ask" && approversOf(rule) === approvers ? "ask" : "block";
    const isSkipped = if_unknown === "skip" || rule.effect === "allow";
    return { ...rest, id: String(index), effect, ...(isSkipped && { if_unknown: "skip" }) };
  });
  return { ...document, default: "block", rules };
}

/** For two policies that give every call the same effect: proves that they also ask the same people, or finds calls where they do not. */
export function diffApprovers(
  before: unknown,
  after: unknown,
  options: DiffOptions = {},
): { result: PolicyDiff["result"]; examples: ApproverChange[] } {
  const [older, newer] = [compilePolicy(before, options), compilePolicy(after, options)];
  const named = new Set(
    [...older.document.rules, ...newer.document.rules].flatMap((rule) => approversOf(rule) ?? []),
  );
  const diffs = [...named].map((approvers) =>
    diffPolicies(askingOnly(older.document, approvers), askingOnly(newer.document, approvers), options),
  );
  const changes = diffs.flatMap(({ examples }) =>
    examples.map(({ call, memory, time }) => ({
      call,
      ...(memory && { memory }),
      ...(time && { time }),
      before: approversOf(older.decide(call, inputsOf({ call, memory, time }))),
      after: approversOf(newer.decide(call, inputsOf({ call, memory, time }))),
    })),
  );
  const examples = [
    ...new Map(changes.map((each) => [JSON.stringify([each.before, each.after]), each])).values(),
  ];
  const proved = diffs.every(({ result }) => result === "same") ? "same" : "unknown";
  return { result: examples.length > 0 ? "different" : proved, examples };
}
