import type { Answer, CallToRecord, Recorder } from "@rulebench/policy-core";
import {
  AnswerSchema,
  CallOutcomeSchema,
  CallUserSchema,
  ClassifierAnswerSchema,
  ToolCallSchema,
} from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";
import { sql } from "kysely";
import { json } from "../database/index.js";
import { actorOf, type Caller, Input, ServiceError } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { webhookEventsOf } from "../webhooks/queueing.js";
import { CallId, newCallId, timeOfCallId } from "./call-ids.js";
import { isForInbox, ownRecordedCall, selectCalls } from "./reading.js";
import { IndexedName, RecordedDecision } from "./schemas.js";
import { maskedPathsOf } from "./settings.js";
import { maskOutcomes, type StoringSettings, storeMasked } from "./storing-masked.js";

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
      shadow: Type.Optional(Type.Boolean()),
    }),
    { maxItems: 1000 },
  ),
  answers: Type.Optional(Type.Array(Input({ id: CallId, answer: AnswerSchema }), { maxItems: 1000 })),
  outcomes: Type.Array(Input({ id: CallId, outcome: CallOutcomeSchema }), { maxItems: 1000 }),
});
export type CallReport = Static<typeof CallReport>;

function recordCall(
  service: Service,
  caller: Caller,
  settings: StoringSettings,
  {
    id,
    call,
    decision,
    is_member,
    classifiers,
    shadow,
    approval,
  }: CallReport["calls"][number] & Pick<CallToRecord, "approval">,
): Promise<boolean> {
  return storeMasked(service, caller, settings, {
    id,
    time: timeOfCallId(id),
    ...call,
    ...decision,
    is_member,
    recorded_by: actorOf(caller),
    shadow: shadow || undefined,
    approval,
    masked: [],
    masked_attributes: [],
    classifiers,
  });
}

interface Recording extends StoringSettings {
  readonly revision: number;
  readonly is_member: boolean;
  /** Gains each call that had no secret, so that its outcome need not look for one. */
  readonly withoutSecrets?: Set<string>;
}

export interface HistoryRecorder extends Recorder {
  /** `id` is for a caller that needs it before the record is stored. */
  call(record: CallToRecord, id?: string): Promise<string>;
}

/** Writes the steps of one caller's calls to Tool History. Each is stored once, and a retry of the same step succeeds. */
export function historyRecorder(service: Service, caller: Caller, recording: Recording): HistoryRecorder {
  const { revision, is_member, withoutSecrets } = recording;
  async function requireStored(
    id: string,
    step: "answer" | "outcome",
    { status }: { status: string },
  ): Promise<void> {
    const stored = (await ownRecordedCall(service, caller, id))[step]?.status;
    if (stored !== status)
      throw new ServiceError(
        "conflict",
        `This call's ${step} was already reported${stored ? `, as "${stored}"` : ""}.`,
      );
  }
  return {
    async call({ call, decision, classifiers, shadow, approval }, id = newCallId()) {
      const report = {
        id,
        call,
        decision: Object.assign({}, decision, { revision }),
        is_member,
        classifiers: [...classifiers],
        shadow,
        approval,
      };
      if (!(await recordCall(service, caller, recording, report))) withoutSecrets?.add(id);
      return id;
    },
    async answer(id, answer) {
      if (!(await storeAnswer(service, caller, { id, answer }))) await requireStored(id, "answer", answer);
    },
    async outcome(id, outcome) {
      const isNew = (await storeOutcomes(service, caller, [{ id, outcome }], withoutSecrets)) > 0;
      if (!isNew) await requireStored(id, "outcome", outcome);
      return isNew;
    },
  };
}

/** Stores what a client decided in its own process. Sending a report again changes nothing. */
export async function recordReport(
  service: Service,
  caller: Caller,
  { calls, answers = [], outcomes }: CallReport,
): Promise<void> {
  const settings = {
    maskedPaths: await maskedPathsOf(service, caller.workspace_id),
    webhookEvents: await webhookEventsOf(service, caller.workspace_id),
  };
  await Promise.all(calls.map((decided) => recordCall(service, caller, settings, decided)));
  for (const answer of answers) {
    const asked = await selectCalls(service, caller.workspace_id, {})
      .select("record")
      .where("id", "=", answer.id)
      .executeTakeFirst();
    if (asked && !isForInbox(asked.record)) await storeAnswer(service, caller, answer);
  }
  await storeOutcomes(service, caller, outcomes);
}

const NOT_RUN = { declined: "It was not approved.", unanswered: "Nobody answered." };

/** Any answer but a yes ends the call. */
async function storeAnswer(
  service: Service,
  caller: Caller,
  { id, answer }: { id: string; answer: Answer },
): Promise<boolean> {
  // A note is free text about the call, so it is masked as an error is.
  const [masked] = await maskOutcomes(service, caller, [
    { id, outcome: { status: "not_run", error: answer.note } },
  ]);
  const time = new Date().toISOString();
  const stored = json({ ...answer, note: masked?.error, time });
  const { numUpdatedRows } = await service.db
    .updateTable("tool_calls")
    .set({
      answer: stored,
      outcome:
        answer.status === "approved"
          ? null
          : json({ status: "not_run" as const, error: NOT_RUN[answer.status], time }),
    })
    .where((eb) => eb.and({ workspace_id: caller.workspace_id, id, recorded_by: caller.id, effect: "ask" }))
    .where("answer", "is", null)
    .where("outcome", "is", null)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

async function storeOutcomes(
  service: Service,
  caller: Caller,
  outcomes: CallReport["outcomes"],
  withoutSecrets?: ReadonlySet<string>,
): Promise<number> {
  if (outcomes.length === 0) return 0;
  const texts = (await maskOutcomes(service, caller, outcomes, withoutSecrets)).map(json);
  const { numAffectedRows } = await sql`
    update tool_calls set outcome = report.text::json, size = size + length(report.text)
    from unnest(${outcomes.map(({ id }) => id)}::uuid[], ${texts}::text[]) as report (id, text)
    where workspace_id = ${caller.workspace_id} and tool_calls.id = report.id
      and recorded_by = ${caller.id} and outcome is null`.execute(service.db);
  return Number(numAffectedRows);
}
