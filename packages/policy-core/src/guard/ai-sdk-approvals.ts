import type { Answer } from "../schemas/gate.js";
import type { FrameworkMessage } from "./conversation.js";

interface Part {
  type: string;
  toolCallId?: string;
  toolName?: string;
  input?: unknown;
  approvalId?: string;
  approved?: boolean;
  reason?: string;
}

export interface AnsweredCall {
  readonly callId: string;
  readonly tool: string;
  readonly params: unknown;
  readonly answer: Answer;
  readonly hasResult: boolean;
}

const partsOf = (messages: readonly FrameworkMessage[], role: string): Part[] =>
  messages.flatMap((each) => (each.role === role && Array.isArray(each.content) ? each.content : []));

/** The approvals that a run is resumed with, which are in the tool messages that end the conversation. */
export function answeredCalls(messages: readonly FrameworkMessage[] = []): AnsweredCall[] {
  const last = partsOf(messages.slice(messages.findLastIndex(({ role }) => role !== "tool") + 1), "tool");
  return last.flatMap(({ type, approvalId, approved, reason }) => {
    if (type !== "tool-approval-response") return [];
    const asked = partsOf(messages, "assistant");
    const callId = asked.findLast((part) => part.approvalId === approvalId)?.toolCallId;
    const call = asked.findLast((part) => part.type === "tool-call" && part.toolCallId === callId);
    if (callId === undefined || call?.toolName === undefined) return [];
    return {
      callId,
      tool: call.toolName,
      params: call.input,
      answer: { status: approved === true ? "approved" : "declined", note: reason },
      hasResult: last.some((part) => part.type === "tool-result" && part.toolCallId === callId),
    };
  });
}
