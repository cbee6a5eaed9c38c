import type { Message } from "../schemas/call.js";

/** A message in the form that the frameworks share. */
export interface FrameworkMessage {
  readonly role?: string;
  readonly content?: unknown;
}

const TEXT_PARTS = ["text", "input_text", "output_text"];

function textOf(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content.flatMap((part) => (TEXT_PARTS.includes(part?.type) ? part.text : [])).join("\n");
}

/** What the user and the assistant said. Tool results and files are left out, whichever message holds them. */
export const conversationOf = (messages: readonly FrameworkMessage[] = []): Message[] =>
  messages.flatMap(({ role, content }) => {
    const text = textOf(content);
    return text && (role === "user" || role === "assistant") ? { role, text } : [];
  });
