import type { Admission } from "../gate/create-gate.js";

/** The part of a LangChain message that the guard touches. */
export interface ChainMessage {
  id?: string;
  type?: string;
  content: unknown;
  status?: string;
  tool_call_id?: string;
  additional_kwargs?: { lc_source?: unknown };
  lc_kwargs?: { content?: unknown };
}

/** A tool gives a message, or a command that updates the graph's state. */
export type ToolResult = ChainMessage | { lg_name: "Command"; update?: { messages?: unknown } };

/** Loaded on first use, so that this entry point loads where LangChain is not installed. */
const loadMessages = () => import("@langchain/core/messages");

export async function errorMessage(
  { id = "", name }: { id?: string; name: string },
  content: string,
): Promise<ChainMessage> {
  const { ToolMessage } = await loadMessages();
  return new ToolMessage({ tool_call_id: id, name, content, status: "error" }) as ChainMessage;
}

/** The messages that a result adds. One in the user's role is marked, as LangChain marks its own summaries. */
async function messagesIn(result: ToolResult, earlier: readonly ChainMessage[]): Promise<ChainMessage[]> {
  if (!("lg_name" in result)) return [result];
  if (!result.update?.messages) return [];
  const { coerceMessageLikeToMessage: coerce } = await loadMessages();
  const given = [result.update.messages].flat() as Parameters<typeof coerce>[0][];
  const messages = given.map(coerce) as ChainMessage[];
  result.update.messages = messages;
  const added = messages.filter((each) => !earlier.includes(each));
  for (const each of added)
    if (each.type === "human") each.additional_kwargs = { ...each.additional_kwargs, lc_source: "tool" };
  return added;
}

/** Settles what a tool gave, and leaves in it only what the model may see. */
export async function settleResult(
  admitted: Admission<unknown>,
  result: ToolResult,
  { callId, earlier }: { callId: string | undefined; earlier: readonly ChainMessage[] },
): Promise<ToolResult> {
  const replies = (await messagesIn(result, earlier)).filter(({ type }) => type === "tool");
  const reply = replies.findLast(({ tool_call_id }) => tool_call_id === callId) ?? replies.at(-1);
  const textOf = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));
  const shown =
    reply?.status === "error"
      ? (await admitted.settle({ status: "failed", error: textOf(reply.content) })).error
      : (await admitted.settle({ status: "succeeded", result: reply?.content })).result;
  if (reply && shown !== reply.content) {
    reply.content = Array.isArray(shown) ? shown : textOf(shown);
    if (reply.lc_kwargs) reply.lc_kwargs.content = reply.content;
  }
  return result;
}
