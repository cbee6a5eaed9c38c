import type { ClassifierAnswer, ToolCall } from "@rulebench/policy-core";
import { CallUserSchema, ClassifierAnswerSchema, ToolCallSchema } from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";
import { sql } from "kysely";
import { json } from "../database/index.js";
import { actorOf, type Caller, Input, notFound, ServiceError } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { CallId, isCallId, timeOfCallId } from "./call-ids.js";
import type { MaskedPaths } from "./masking.js";
import { IndexedName, Outcome, RecordedDecision } from "./schemas.js";
import { maskedPathsOf } from "./settings.js";
import { maskOutcomes, storeMasked } from "./storing-masked.js";

export const DescribedUser = Input({ ...CallUserSchema.properties, id: IndexedName });

export const CallReport = Input({
  calls: Type.Array(
    Input({
      id: { ...CallId, description: "Made by the client when it decided. A repeated id is stored once." },
      call: Input({
        ...ToolCallSchema.properties,
        tool: IndexedName,
        user: DescribedUser,
        agent: Type.Optional(IndexedName),
      }),
      is_member: Type.Boolean(),
      decision: Input(RecordedDecision.properties),
      classifiers: Type.Array(ClassifierAnswerSchema),
    }),
    { maxItems: 1000 },
  ),
  outcomes: Type.Array(Input({ id: CallId, outcome: Outcome }), { maxItems: 1000 }),
});
export type CallReport = Static<typeof CallReport>;

export interface DecidedCall {
  readonly id: string;
  readonly call: ToolCall;
  readonly is_member: boolean;
  readonly decision: RecordedDecision;
  readonly classifiers: readonly ClassifierAnswer[];
}

/** Masks a call and stores it. `listed` is the workspace's `maskedPathsOf`. */
export function recordCall(
  service: Service,
  caller: Caller,
  listed: MaskedPaths,
  decided: DecidedCall,
): Promise<void> {
  // Spelt out and not spread, since this runs for every call.
  const { tool, pack, user, agent, source, params, cwd } = decided.call;
  const { allowed, effect, decided_by, rule_id, reason, unknown, revision } = decided.decision;
  return storeMasked(service, caller, listed, {
    id: decided.id,
    time: timeOfCallId(decided.id),
    tool,
    pack,
    user,
    agent,
    source,
    params,
    cwd,
    allowed,
    effect,
    decided_by,
    rule_id,
    reason,
    unknown,
    revision,
    is_member: decided.is_member,
    recorded_by: actorOf(caller),
    masked: [],
    masked_attributes: [],
    classifiers: [...decided.classifiers],
  });
}

/** Stores what a client decided in its own process. Sending a report again changes nothing. */
export async function recordReport(
  service: Service,
  caller: Caller,
  { calls, outcomes }: CallReport,
): Promise<void> {
  const listed = await maskedPathsOf(service, caller.workspace_id);
  await Promise.all(calls.map((decided) => recordCall(service, caller, listed, decided)));
  await storeOutcomes(service, caller, outcomes);
}

/** Only whoever recorded a call reports its outcome, and only once. A retry of the same report succeeds. */
export async function reportOutcome(
  service: Service,
  caller: Caller,
  id: string,
  outcome: Outcome,
): Promise<void> {
  if (!isCallId(id)) throw notFound("tool call", id);
  if ((await storeOutcomes(service, caller, [{ id, outcome }])) > 0) return;
  const stored = await service.db
    .selectFrom("tool_calls")
    .select("outcome")
    .where("workspace_id", "=", caller.workspace_id)
    .where("id", "=", id)
    .where("recorded_by", "=", caller.id)
    .executeTakeFirstOrThrow(() => notFound("tool call of yours with the id", id));
  if (stored.outcome?.status !== outcome.status) {
    throw new ServiceError(
      "conflict",
      `This call's outcome was already reported, as "${stored.outcome?.status}".`,
    );
  }
}

async function storeOutcomes(
  service: Service,
  caller: Caller,
  outcomes: CallReport["outcomes"],
): Promise<number> {
  if (outcomes.length === 0) return 0;
  const texts = (await maskOutcomes(service, caller, outcomes)).map(json);
  const { numAffectedRows } = await sql`
    update tool_calls set outcome = report.text::json, size = size + length(report.text)
    from unnest(${outcomes.map(({ id }) => id)}::uuid[], ${texts}::text[]) as report (id, text)
    where workspace_id = ${caller.workspace_id} and tool_calls.id = report.id
      and recorded_by = ${caller.id} and outcome is null`.execute(service.db);
  return Number(numAffectedRows);
}
