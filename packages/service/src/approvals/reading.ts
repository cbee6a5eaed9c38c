import { type SelectQueryBuilder, sql } from "kysely";
import type { Tables } from "../database/index.js";
import { type Caller, notFound } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { isCallId } from "../tool-history/call-ids.js";
import { listToolHistory } from "../tool-history/index.js";
import type { CallRecord } from "../tool-history/schemas.js";
import { nextLook } from "./changes.js";
import type { Approval, ApprovalDetails, ApprovalQuery, ApprovalsPage, ApprovalsQuery } from "./schemas.js";
import { traceToShow } from "./trace.js";
import { isNamedApprover, mayAnswer, maySee } from "./who-may.js";

const MOST_WAIT_SECONDS = 60;
const EARLIER_CALLS_A_PAGE = 20;

type Approvals = SelectQueryBuilder<Tables, "approvals", object>;

export const statusNow = () => sql<Approval["status"]>`(case
  when approvals.status in ('pending', 'approved') and approvals.expires_at <= ${new Date().toISOString()} then 'expired'
  else approvals.status end)`;

export const visibleTo = ({ db }: Service, caller: Caller): Approvals =>
  db.selectFrom("approvals").where("workspace_id", "=", caller.workspace_id).where(maySee(caller));

export function visibleWithId(service: Service, caller: Caller, id: string): Approvals {
  if (!isCallId(id)) throw notFound("approval", id);
  return visibleTo(service, caller).where("id", "=", id);
}

async function approvalsIn(query: Approvals, caller: Caller): Promise<Approval[]> {
  const rows = await query
    .select(["id", "created_at", "expires_at", "approvers", "also_approvers", "answer"])
    .select([
      statusNow().as("status"),
      mayAnswer(caller).as("can_answer"),
      sql<CallRecord>`(select record from tool_calls
        where (tool_calls.workspace_id, tool_calls.id) = (approvals.workspace_id, approvals.call_id))`.as(
        "call",
      ),
      sql<string | null>`(select name from members where approvals.is_member
        and (members.workspace_id, members.id) = (approvals.workspace_id, approvals.user_id)
        and date_trunc('milliseconds', members.created_at) <= approvals.created_at)`.as("user_name"),
    ])
    .execute();
  return rows.map((row) => ({
    ...row,
    approvers: row.approvers ?? undefined,
    also_approvers: row.also_approvers ?? undefined,
    can_answer: row.can_answer && row.status === "pending",
  }));
}

/** Newest first: the caller's own requests and those that name them, or all for an admin. */
export async function listApprovals(
  service: Service,
  caller: Caller,
  { status, cursor, limit }: ApprovalsQuery,
): Promise<ApprovalsPage> {
  const visible = visibleTo(service, caller);
  const pending = visible.where("status", "=", "pending").where("expires_at", ">", new Date().toISOString());
  let query = status === "pending" ? pending : status ? visible.where(statusNow(), "=", status) : visible;
  if (cursor) query = query.where("id", "<", cursor);
  const found = await approvalsIn(query.orderBy("id", "desc").limit(limit + 1), caller);
  const { count } = await pending
    .where(mayAnswer(caller))
    .select(sql<number>`count(*)`.as("count"))
    .executeTakeFirstOrThrow();
  const items = found.slice(0, limit);
  return {
    items,
    next_cursor: found.length > limit ? (items.at(-1)?.id ?? null) : null,
    waiting_for_you: count,
  };
}

export async function readApproval(service: Service, caller: Caller, id: string): Promise<Approval> {
  const [approval] = await approvalsIn(visibleWithId(service, caller, id), caller);
  if (!approval) throw notFound("approval", id);
  return approval;
}

/** Waits up to `ms`, and gives whether the request has been answered. */
export async function awaitAnswer(
  service: Service,
  caller: Caller,
  id: string,
  { ms, signal }: { ms: number; signal?: AbortSignal | undefined },
): Promise<boolean> {
  const timeUp = AbortSignal.timeout(Math.ceil(ms));
  const until = signal ? AbortSignal.any([timeUp, signal]) : timeUp;
  const query = visibleWithId(service, caller, id).select(statusNow().as("status"));
  while (!timeUp.aborted && !signal?.aborted) {
    const { status = "expired" } = (await query.executeTakeFirst()) ?? {};
    if (status !== "pending") return status !== "expired";
    await nextLook(service, id, until);
  }
  return false;
}

/** With `wait`, it resolves when the approval is no longer pending, the time is up, or `signal` aborts. */
export async function getApproval(
  service: Service,
  caller: Caller,
  id: string,
  { wait = 0, cursor, signal }: ApprovalQuery & { signal?: AbortSignal } = {},
): Promise<ApprovalDetails> {
  const query = visibleWithId(service, caller, id);
  if (wait > 0)
    await awaitAnswer(service, caller, id, { ms: Math.min(wait, MOST_WAIT_SECONDS) * 1000, signal });

  const approval = await readApproval(service, caller, id);
  const judged = caller.role === "admin" ? query : query.where(isNamedApprover(caller));
  const stored = await judged.select("trace").executeTakeFirst();
  if (!stored) return approval;
  const { call } = approval;
  const earlier_calls =
    call.session === undefined
      ? { items: [], next_cursor: null }
      : await listToolHistory(service, caller.workspace_id, {
          session: call.session,
          user_id: call.user.id,
          cursor: cursor && cursor < call.id ? cursor : call.id,
          limit: EARLIER_CALLS_A_PAGE,
        });
  return { ...approval, trace: traceToShow(stored.trace, call), earlier_calls };
}
