import {
  type Answer,
  type Decision,
  type Inbox,
  jsonInKeyOrder,
  parseDuration,
} from "@rulebench/policy-core";
import { sql } from "kysely";
import { json } from "../database/index.js";
import type { Caller } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { newCallId } from "../tool-history/call-ids.js";
import { type MaskedPaths, maskCall } from "../tool-history/masking.js";
import type { WebhookEvents } from "../webhooks/queueing.js";
import { joinedAt } from "../workspaces/index.js";
import { digestOfCall } from "./call-digest.js";
import { approvalChanged } from "./changes.js";
import { hasRequest } from "./has-request.js";
import type { ApprovalAnswer } from "./schemas.js";
import { traceToStore } from "./trace.js";

const DEFAULT_EXPIRES = "24h";

export const gateAnswerOf = ({ approved, by, note }: ApprovalAnswer): Answer => ({
  status: approved ? "approved" : "declined",
  by: by.id,
  note,
});

export const approverColumns = ({
  approvers,
  also_approvers,
}: Pick<Decision, "approvers" | "also_approvers">) => ({
  approvers: approvers ? json(approvers) : null,
  also_approvers: also_approvers ? json(also_approvers) : null,
});

/** A workspace's inbox, for one caller's calls. It needs a service in a transaction. */
export function databaseInbox(
  service: Service,
  caller: Caller,
  {
    maskedPaths,
    webhookEvents,
    is_member,
  }: { maskedPaths: MaskedPaths; webhookEvents: WebhookEvents; is_member: boolean },
): Inbox {
  const { db } = service;
  const { workspace_id, key_id } = caller;
  const update = (id: string) => db.updateTable("approvals").where((eb) => eb.and({ workspace_id, id }));

  return {
    mayHold: (call, decision) =>
      hasRequest(service, workspace_id, digestOfCall(caller, call, decision, maskedPaths)),

    async hold(call, decision) {
      const call_digest = digestOfCall(caller, call, decision, maskedPaths);
      // There may be no row to lock yet.
      await sql`select pg_advisory_xact_lock(hashtextextended(${call_digest}, 0))`.execute(db);
      const row = await db
        .selectFrom("approvals")
        .select(["id", "call_id", "status", "answer", "approvers", "also_approvers", "key_ids", "expires_at"])
        .select(
          sql<boolean | null>`is_member and created_at < ${joinedAt(workspace_id, call.user.id)}`.as(
            "isNamesakes",
          ),
        )
        .where((eb) => eb.and({ workspace_id, call_digest }))
        .forUpdate()
        .executeTakeFirst();
      if (!row) return undefined;

      const { id, status, expires_at, answer, key_ids } = row;
      // A yes counts only if it came from those whom the rule names now.
      const isOutdated =
        status === "approved" &&
        jsonInKeyOrder([row.approvers, row.also_approvers]) !==
          jsonInKeyOrder([decision.approvers, decision.also_approvers]);
      if (isOutdated || row.isNamesakes || Date.parse(expires_at) <= Date.now()) {
        await update(id)
          .set({ call_digest: null, expires_at: sql`least(expires_at, ${new Date().toISOString()})` })
          .execute();
        return undefined;
      }
      if (status === "pending") {
        const keys = new Set(key_id ? [...key_ids, key_id] : key_ids);
        await update(id)
          .set({ key_ids: json([...keys]), ...approverColumns(decision) })
          .execute();
      }
      return {
        approval: { id, status, expires_at },
        callId: row.call_id,
        answer: answer ? gateAnswerOf(answer) : undefined,
      };
    },

    async open(call, { trace = [], ...decision }, record) {
      const now = Date.now();
      const lastsMs = parseDuration(decision.expires ?? DEFAULT_EXPIRES) as number;
      const approval = {
        id: newCallId(),
        status: "pending",
        expires_at: new Date(now + lastsMs).toISOString(),
      } as const;
      const callId = await record(approval);
      await db
        .insertInto("approvals")
        .values({
          workspace_id,
          ...approval,
          call_id: callId,
          call_digest: digestOfCall(caller, call, decision, maskedPaths),
          user_id: call.user.id,
          is_member,
          rule_id: decision.rule_id,
          ...approverColumns(decision),
          key_ids: json(key_id ? [key_id] : []),
          trace: json(traceToStore(trace, { hasSecret: maskCall(call, maskedPaths).call !== call })),
          created_at: new Date(now),
        })
        .execute();
      await approvalChanged(service, {
        event: "approval.requested",
        workspace_id,
        id: approval.id,
        call_id: callId,
        hasWebhook: webhookEvents.has("approval.requested"),
      });
      return { approval, callId };
    },

    async use({ id }) {
      await update(id).set({ status: "used", call_digest: null }).execute();
    },
  };
}
