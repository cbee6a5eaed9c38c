// Puts an `ask` to the client's user. The answer comes in a later request, perhaps to another process.
import { randomUUID } from "node:crypto";
import type { Admission, JsonObject } from "@rulebench/policy-core";
import type { ToolCallRequest } from "../json-rpc.js";
import { inputRequired, QUESTION_LASTS_MS, question } from "../questions.js";
import type { Exchange, Notes } from "./host.js";

export const answerAddress = (questionId: unknown): string => JSON.stringify(["answer", questionId]);

/** The answer counts only for the same tool and arguments. */
const pauseAddress = (request: ToolCallRequest, state: unknown): string =>
  JSON.stringify(["pause", state, request.name, request.arguments]);

/** Revision 2026-07-28: gives the result that asks the client to put the question and send the call again. */
export async function pause(
  notes: Notes,
  request: ToolCallRequest,
  { id, decision }: Admission,
): Promise<JsonObject> {
  const state = randomUUID();
  await notes.leave(pauseAddress(request, state), id as string, QUESTION_LASTS_MS);
  return inputRequired(question(request, decision), state);
}

/** The id of the call that this request answers for, once. */
export async function pausedCallOf(notes: Notes, request: ToolCallRequest): Promise<string | undefined> {
  const { requestState } = request.params;
  return requestState === undefined ? undefined : notes.take(pauseAddress(request, requestState));
}

/** Earlier revisions: resolves with the client's response, or with nothing if none comes. */
export function askInStream(
  { notes, exchange }: { notes: Notes; exchange: Exchange },
  asked: JsonObject,
  signal: AbortSignal,
): Promise<unknown> {
  if (signal.aborted) return Promise.resolve(undefined);
  const id = `rulebench-${randomUUID()}`;
  return new Promise((resolve) => {
    const timer = setTimeout(withdraw, QUESTION_LASTS_MS);
    const unwatch = notes.watch(answerAddress(id), (action) => end({ action }));
    function end(response?: JsonObject): void {
      clearTimeout(timer);
      unwatch();
      signal.removeEventListener("abort", withdraw);
      resolve(response);
    }
    function withdraw(): void {
      exchange.send(
        JSON.stringify({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: id } }),
      );
      end();
    }
    signal.addEventListener("abort", withdraw);
    exchange.send(JSON.stringify({ jsonrpc: "2.0", id, ...asked }));
  });
}
