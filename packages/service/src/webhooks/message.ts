import type { Selectable } from "kysely";
import type { Tables } from "../database/index.js";
import type { Service } from "../runtime/index.js";
import type { CallRecord } from "../tool-history/schemas.js";
import type { WebhookEvent } from "./schemas.js";

const MOST_PARAMS_CHARACTERS = 16 * 1024;

type Delivery = Selectable<Tables["webhook_deliveries"]>;

type SentCall = Pick<
  CallRecord,
  "id" | "time" | "tool" | "pack" | "agent" | "source" | "rule_id" | "reason"
> & {
  user_id: string;
  user_name?: string;
  params?: CallRecord["params"];
  params_omitted?: true;
};

type SentApproval = Pick<CallRecord, "approvers" | "also_approvers"> & {
  id: string;
  expires_at: string;
  answer?: NonNullable<Selectable<Tables["approvals"]>["answer"]>;
};

interface Of<Type, Data> {
  readonly type: Type;
  readonly timestamp: string;
  readonly data: Data & { workspace_id: string; url: string };
}

/** The body in the `json` format. */
export type Message =
  | Of<WebhookEvent, { call: SentCall; approval?: SentApproval }>
  | Of<"summary", { event: WebhookEvent; count: number }>
  | Of<"test", object>;

/** Made from Tool History, so its values are masked. Undefined if the call has been deleted since. */
export async function messageOf(
  service: Service,
  delivery: Delivery,
  appUrl: string,
): Promise<Message | undefined> {
  const { workspace_id, event, call_id, summary_of, created_at: timestamp } = delivery;
  // A browser may be signed in to several workspaces.
  const linkTo = (path: string) => ({
    workspace_id,
    url: `${appUrl}${path}${path.includes("?") ? "&" : "?"}workspace=${workspace_id}`,
  });
  if (event === "test") return { type: "test", timestamp, data: linkTo("/webhooks") };
  if (call_id === null) {
    const list = linkTo(event === "call.blocked" ? "/tool-history?effect=block" : "/approvals");
    return { type: "summary", timestamp, data: { ...list, event, count: summary_of ?? 0 } };
  }

  const call = await readCall(service, workspace_id, call_id);
  if (!call) return undefined;
  if (event === "call.blocked")
    return { type: event, timestamp, data: { ...linkTo(`/tool-history?call=${call_id}`), call } };

  const row = await service.db
    .selectFrom("approvals")
    .select(["id", "expires_at", "approvers", "also_approvers", "answer"])
    .where((eb) => eb.and({ workspace_id, call_id }))
    .executeTakeFirst();
  if (!row) return undefined;
  const approval = {
    ...row,
    approvers: row.approvers ?? undefined,
    also_approvers: row.also_approvers ?? undefined,
    answer: (event === "approval.answered" && row.answer) || undefined,
  };
  return { type: event, timestamp, data: { ...linkTo(`/approvals/${row.id}`), approval, call } };
}

async function readCall({ db }: Service, workspaceId: string, callId: string): Promise<SentCall | undefined> {
  const row = await db
    .selectFrom("tool_calls")
    .leftJoin("members", (join) =>
      join
        .onRef("members.workspace_id", "=", "tool_calls.workspace_id")
        .onRef("members.id", "=", "tool_calls.user_id")
        .onRef("members.created_at", "<=", "tool_calls.time")
        .on("tool_calls.is_member", "=", true),
    )
    .select(["record", "members.name"])
    .where("tool_calls.workspace_id", "=", workspaceId)
    .where("tool_calls.id", "=", callId)
    .executeTakeFirst();
  if (!row) return undefined;
  const { id, time, tool, pack, agent, source, rule_id, reason, user, params } = row.record;
  const fits = JSON.stringify(params ?? {}).length <= MOST_PARAMS_CHARACTERS;
  return {
    ...{ id, time, tool, pack, agent, source, rule_id, reason },
    user_id: user.id,
    user_name: row.name ?? undefined,
    ...(fits ? { params } : { params_omitted: true }),
  };
}
