import type { Message } from "@rulebench/policy-core";
import { MessageSchema } from "@rulebench/policy-core/schemas";
import { type Static, Type } from "@sinclair/typebox";
import { type Caller, Input } from "../requests/index.js";
import type { Service } from "../runtime/index.js";
import { IndexedName } from "../tool-history/schemas.js";
import { CallRequest, userOf } from "./call-request.js";
import { historyOf, workspaceGate } from "./workspace-gate.js";
import { workspacePolicyOf } from "./workspace-policy.js";

const { user_id, user } = CallRequest.properties;

export const SessionParams = Type.Object({ id: IndexedName });
export const NewMessage = Input({ ...MessageSchema.properties, user_id, user });
export const Conversation = Input({ messages: Type.Array(MessageSchema), user_id, user });

/** Keeps as much of a session's messages as the rules read, which for most rules is nothing. */
export async function hearMessages(
  service: Service,
  caller: Caller,
  session: string,
  request: Static<typeof NewMessage> | Static<typeof Conversation>,
): Promise<void> {
  const workspace = await workspacePolicyOf(service, caller.workspace_id);
  const isWhole = "messages" in request;
  const messages: Message[] = isWhole ? request.messages : [{ role: request.role, text: request.text }];
  const recorderFor = historyOf(caller, workspace, { is_member: !request.user });
  const said = { user: userOf(caller, request, workspace), session, messages, isWhole };
  await workspaceGate(service, caller, { workspace, recorderFor }).hear(said);
}
