import type { ClassifierRequest, Classify, PolicyDocument } from "@rulebench/policy-core";
import { ToolCallSchema } from "@rulebench/policy-core/schemas";
import { mask } from "@rulebench/policy-core/secrets";
import { type Static, Type } from "@sinclair/typebox";
import { callCatalogTool } from "../catalog/index.js";
import { judgeToolCall } from "../judged-rules/index.js";
import { type Caller, Id, Input, JsonObject, ServiceError } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { maskCall } from "../tool-history/masking.js";
import { IndexedName } from "../tool-history/schemas.js";
import { maskedPathsOf } from "../tool-history/settings.js";
import { workspacePolicyOf } from "./workspace-policy.js";

export const ClassifierRun = Type.Union([
  Input({ tool: IndexedName, pack: Type.Optional(IndexedName), params: JsonObject }),
  Input({ rule: Id, call: ToolCallSchema }),
]);
export type ClassifierRun = Static<typeof ClassifierRun>;

/** Runs classifiers for real. They pass through no rules. A judged rule is audited only in production. */
export function classifiersFor(
  service: Service,
  caller: Caller,
  mode: "sandbox" | "production",
): { classify: Classify; timeoutMs: number } {
  const timeoutMs = service.settings.classifierTimeoutMs;
  const classify: Classify = async (request) => {
    if (request.rule !== undefined) {
      // Masked in the sandbox too, so that a simulation shows the model what a real call would.
      const { call } = maskCall(request.call, await maskedPathsOf(service, caller.workspace_id));
      return judgeToolCall(service, caller, {
        rule_id: request.rule,
        call,
        messages: mask(request.messages).value,
        audited: mode === "production",
        signal: request.signal,
      });
    }
    return callCatalogTool(service, {
      workspace_id: caller.workspace_id,
      tool: { name: request.tool, pack: request.pack },
      params: request.params,
      signal: request.signal,
      timeoutMs,
    });
  };
  return { classify, timeoutMs };
}

/** Only what the rules in force could ask is run, so that this is no way to call any tool. */
export async function runClassifier(
  service: Service,
  caller: Caller,
  run: ClassifierRun,
  clientLeft: AbortSignal,
): Promise<unknown> {
  const { policy } = await workspacePolicyOf(service, caller.workspace_id);
  if (!couldAsk(policy.document, run)) {
    throw new ServiceError("forbidden", "No tool rule in force has this classifier with these parameters.");
  }
  const { classify, timeoutMs } = classifiersFor(service, caller, "production");
  const signal = AbortSignal.any([clientLeft, AbortSignal.timeout(timeoutMs)]);
  return classify({ ...run, signal } as ClassifierRequest);
}

function couldAsk({ rules }: PolicyDocument, run: ClassifierRun): boolean {
  const conditions = rules.flatMap((rule) => (rule.enabled === false ? [] : (rule.conditions ?? [])));
  return conditions.some(({ classifier }) => {
    if (!classifier) return false;
    if ("rule" in classifier) return "rule" in run && run.rule === classifier.rule;
    const { tool, pack, input } = classifier;
    if (!("tool" in run) || run.tool !== tool || run.pack !== pack) return false;
    return !input || Object.keys(run.params).every((name) => Object.hasOwn(input, name));
  });
}
