import { type Answer, statusOf } from "@rulebench/policy-core";
import { type Static, Type } from "@sinclair/typebox";
import { type SelectQueryBuilder, sql } from "kysely";
import type { Tables } from "../database/index.js";
import { type Caller, Input, invalid, Nullable, notFound } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { joinedAt } from "../workspaces/index.js";
import { CallId, firstIdAt, isCallId } from "./call-ids.js";
import { type CallRecord, HistoryFilters, RecordedCall } from "./schemas.js";

/** A page ends early once it holds this much, so that large params cannot exhaust memory. */
const PAGE_CHARACTERS = 8 * 1024 * 1024;

export const HistoryQuery = Input({
  ...HistoryFilters.properties,
  cursor: Type.Optional({ ...CallId, "x-expected": "the next_cursor of an earlier page" }),
  limit: Type.Integer({ minimum: 1, maximum: 1000, default: 50 }),
});
export type HistoryQuery = Static<typeof HistoryQuery>;

export const HistoryPage = Type.Object({
  items: Type.Array(RecordedCall),
  next_cursor: Nullable(Type.String()),
});
export type HistoryPage = Static<typeof HistoryPage>;

/** Filters, with whose calls may be seen. */
export type HistoryScope = HistoryFilters & {
  /** Ids: only the calls after `after`, and up to `through`. */
  readonly after?: string;
  readonly through?: string;
  readonly oldestFirst?: boolean;

  readonly cursor?: string;
  readonly own_of?: string;
};

/** A member sees only the calls made for them. */
export function scopeFor<Filters extends HistoryFilters>(
  caller: Caller,
  filters: Filters,
): Filters & HistoryScope {
  return { ...filters, own_of: caller.role === "admin" ? undefined : caller.id };
}

export function millisecondsOf(field: string, time: string): number {
  const milliseconds = Date.parse(time);
  if (Number.isNaN(milliseconds)) throw invalid(field, "Must be a time such as 2026-01-31T09:00:00Z.");
  return milliseconds;
}

/** A pattern for `like`, in which the text's own `_` and `%` stand for themselves. */
export const containing = (text: string): string => `%${text.replace(/[\\%_]/g, "\\$&")}%`;

export function selectCalls(
  { db }: Service,
  workspaceId: string,
  scope: HistoryScope,
): SelectQueryBuilder<Tables, "tool_calls", object> {
  let query = db.selectFrom("tool_calls").where("workspace_id", "=", workspaceId);
  for (const column of ["user_id", "agent_id", "tool", "rule_id", "effect", "session"] as const) {
    const value = scope[column];
    if (value !== undefined) query = query.where(column, "=", value);
  }
  if (scope.tool_contains) query = query.where("tool", "ilike", containing(scope.tool_contains));
  if (scope.own_of !== undefined)
    query = query
      .where("user_id", "=", scope.own_of)
      .where("is_member", "=", true)
      .where("time", ">=", joinedAt(workspaceId, scope.own_of));
  if (scope.since) query = query.where("id", ">=", firstIdAt(millisecondsOf("since", scope.since)));
  if (scope.until) query = query.where("id", "<", firstIdAt(millisecondsOf("until", scope.until)));
  if (scope.after) query = query.where("id", ">", scope.after);
  if (scope.through) query = query.where("id", "<=", scope.through);
  return scope.cursor ? query.where("id", "<", scope.cursor) : query;
}

/** Whether only the inbox can answer it. */
export const isForInbox = ({ approvers, approval }: Pick<CallRecord, "approvers" | "approval">): boolean =>
  approvers !== undefined || approval !== undefined;

function impliedAnswer(record: CallRecord, outcome: RecordedCall["outcome"]): Answer | undefined {
  if (record.approval && Date.parse(record.approval.expires_at) <= Date.now())
    return { status: "unanswered" };
  if (!outcome || isForInbox(record)) return undefined;
  // A program may report only how an `ask` ended, which tells the answer too.
  return { status: outcome.status === "not_run" ? "declined" : "approved" };
}

function recordedCall({
  record,
  answer,
  outcome,
}: { record: CallRecord } & Pick<RecordedCall, "answer" | "outcome">): RecordedCall {
  return {
    ...record,
    status: statusOf(record, { answer: answer ?? impliedAnswer(record, outcome), shadow: record.shadow }),
    answer,
    outcome,
  };
}

/** Newest first, unless the scope says otherwise. */
export async function listToolHistory(
  service: Service,
  workspaceId: string,
  scope: HistoryScope & { limit: number },
): Promise<HistoryPage> {
  const order = scope.oldestFirst ? "asc" : "desc";
  const candidates = selectCalls(service, workspaceId, scope)
    .select(["id", "size", "record", "answer", "outcome"])
    .orderBy("id", order)
    .limit(scope.limit + 1);
  const fits = sql`sum(size) over (order by id ${sql.raw(order)} rows unbounded preceding) - size < ${PAGE_CHARACTERS}`;
  const rows = await service.db
    .selectFrom(candidates.as("candidates"))
    .select([
      sql<CallRecord | null>`case when ${fits} then record end`.as("record"),
      sql<RecordedCall["outcome"]>`case when ${fits} then outcome end`.as("outcome"),
      "answer",
    ])
    .orderBy("id", order)
    .execute();
  const items = rows
    .slice(0, scope.limit)
    .flatMap(({ record, ...later }) => (record ? [recordedCall({ record, ...later })] : []));
  return { items, next_cursor: rows.length > items.length ? (items.at(-1)?.id ?? null) : null };
}

/** Other requests wait while a page is parsed, and on the embedded database while it is read too. */
const CALLS_PER_READ = 250;

/** Every matching call, a bounded page at a time. */
export async function* readToolHistory(
  service: Service,
  workspaceId: string,
  scope: HistoryScope,
): AsyncGenerator<RecordedCall[]> {
  const from = scope.oldestFirst ? "after" : "cursor";
  let cursor = scope[from];
  do {
    const page = await listToolHistory(service, workspaceId, {
      ...scope,
      [from]: cursor,
      limit: CALLS_PER_READ,
    });
    if (page.items.length > 0) yield page.items;
    cursor = page.next_cursor ?? undefined;
  } while (cursor);
}

export async function countToolHistory(
  service: Service,
  workspaceId: string,
  scope: HistoryScope,
): Promise<number> {
  const { count } = await selectCalls(service, workspaceId, scope)
    .select(sql<number>`count(*)`.as("count"))
    .executeTakeFirstOrThrow();
  return count;
}

export async function getRecordedCall(service: Service, caller: Caller, id: string): Promise<RecordedCall> {
  if (!isCallId(id)) throw notFound("tool call", id);
  const row = await selectCalls(service, caller.workspace_id, scopeFor(caller, {}))
    .select(["record", "answer", "outcome"])
    .where("id", "=", id)
    .executeTakeFirstOrThrow(() => notFound("tool call", id));
  return recordedCall(row);
}

/** Only whoever recorded a call may take its later steps. */
export async function ownRecordedCall(service: Service, caller: Caller, id: string): Promise<RecordedCall> {
  if (!isCallId(id)) throw notFound("tool call", id);
  const row = await selectCalls(service, caller.workspace_id, {})
    .select(["record", "answer", "outcome"])
    .where("id", "=", id)
    .where("recorded_by", "=", caller.id)
    .executeTakeFirstOrThrow(() => notFound("tool call of yours with the id", id));
  return recordedCall(row);
}
