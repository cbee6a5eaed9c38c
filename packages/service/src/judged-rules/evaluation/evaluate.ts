import { randomUUID } from "node:crypto";
import { EvaluationSchema, evaluate, type JudgeInput, SelectionSchema } from "@rulebench/rule-eval";
import { type Static, Type } from "@sinclair/typebox";
import { type Caller, Input, JsonObject, Nullable } from "../../requests/index.js";
import { modelsOf, type Service } from "../../runtime/index.js";
import { type AuditRecord, appendToAudit } from "../audit/append.js";
import { refusingBadInput } from "../input-errors.js";
import { rulesInForce } from "../rules/read-rules.js";
import { answerCacheOf } from "./cache.js";

const Path = Type.String({ minLength: 1, maxLength: 4096 });

export const EvaluationRequest = Input({
  diff: Type.Optional(Nullable(Type.String({ description: "A unified diff or a snippet." }))),
  files: Type.Optional(
    Type.Array(Type.Union([Path, Input({ path: Path, content: Type.Optional(Type.String()) })]), {
      maxItems: 10_000,
      description: "Paths, which count for scope, or whole files, which are judged as code too.",
    }),
  ),
  facts: Type.Optional(Type.Union([JsonObject, Type.String(), Type.Null()])),
  intent: Type.Optional(Nullable(Type.String())),
  ...SelectionSchema.properties,
});
type EvaluationRequest = Static<typeof EvaluationRequest>;

export const EvaluationReply = Type.Object({
  evaluation_id: Type.String(),
  ...EvaluationSchema.properties,
  total_latency_ms: Type.Integer(),
});

/** Production: the rules in force, through the cache. The reply is sent only once the audit log holds it. */
export async function evaluateInProduction(
  service: Service,
  caller: Caller,
  { diff, files, facts, intent, ...selection }: EvaluationRequest,
  signal: AbortSignal,
): Promise<Static<typeof EvaluationReply>> {
  const started = performance.now();
  const input: JudgeInput = {
    code: diff ?? undefined,
    files: files?.map((file) => (typeof file === "string" ? { path: file } : file)),
    facts: facts ?? undefined,
    intent: intent ?? undefined,
  };
  const rules = await rulesInForce(service, caller.workspace_id);
  const options = { ...selection, cache: answerCacheOf(service, caller.workspace_id), signal };
  const evaluation = await refusingBadInput(["diff", "files", "facts", "intent"], () =>
    evaluate(modelsOf(service).ask, rules, input, options),
  );

  const evaluation_id = randomUUID();
  const revisions = new Map(rules.map(({ id, revision }) => [id, revision]));
  const records = evaluation.rule_verdicts.map(
    ({ rule_id, modality, severity, verdict, ...judged }): AuditRecord => ({
      resource_type: "rule",
      resource_id: rule_id,
      verdict,
      details: { evaluation_id, rule_revision: revisions.get(rule_id), ...judged },
    }),
  );
  if (evaluation.reason !== null) {
    const details = { evaluation_id, reasoning: evaluation.reason };
    records.push({
      resource_type: "evaluation",
      resource_id: evaluation_id,
      verdict: evaluation.overall_verdict,
      details,
    });
  }
  await appendToAudit(service, caller, { action: "evaluate", input, records });
  return { evaluation_id, ...evaluation, total_latency_ms: Math.round(performance.now() - started) };
}
