import { randomUUID } from "node:crypto";
import {
  type Answer,
  decisionText,
  dig,
  type GateDecision,
  isObject,
  type JsonObject,
  printable,
} from "@rulebench/policy-core";
import type { Send, ToolCallRequest } from "./json-rpc.js";

export const QUESTION_LASTS_MS = 10 * 60_000;
const QUESTION_KEY = "rulebench_approval";
const SHOWN_VALUE_LENGTH = 1000;
const ID_PREFIX = `rulebench-${randomUUID()}-`;

/** Whether a client with these capabilities can put a question to its user. An empty one means forms. */
export function canAsk(capabilities: unknown): boolean {
  const elicitation = dig(capabilities, "elicitation");
  return isObject(elicitation) && ("form" in elicitation || !("url" in elicitation));
}

function startOf(json: string): string {
  const rest = json.length - SHOWN_VALUE_LENGTH;
  if (rest <= 0) return printable(json);
  return `${printable(json.slice(0, SHOWN_VALUE_LENGTH))}… (${rest.toLocaleString("en-US")} more characters)`;
}

/** An elicitation with no fields: the client shows the message, with its buttons to accept and decline. */
export function question(request: ToolCallRequest, decision: GateDecision): JsonObject {
  // Each value is cut on its own, so that a long one cannot push another out of sight.
  const values = Object.entries(request.arguments).map(
    ([name, value]) => `${printable(name)}: ${startOf(JSON.stringify(value))}`,
  );
  const message = [decisionText(decision), "", `Run ${printable(request.name)}?`, ...values].join("\n");
  return {
    method: "elicitation/create",
    params: { message, requestedSchema: { type: "object", properties: {} } },
  };
}

/** From revision 2026-07-28, a question is a result, and its response comes with the same request once more. */
export const inputRequired = (asked: JsonObject, requestState: string): JsonObject => ({
  resultType: "input_required",
  inputRequests: { [QUESTION_KEY]: asked },
  requestState,
});

export const responseIn = ({ params }: ToolCallRequest): unknown =>
  dig(params, "inputResponses", QUESTION_KEY);

export function answerIn(response: unknown, by: string | undefined): Answer {
  const action = dig(response, "action");
  if (action === "accept") return { status: "approved", by };
  return action === "decline"
    ? { status: "declined", by }
    : { status: "unanswered", note: "it was not approved." };
}

export interface Questions {
  /** Resolves with the client's answer, or with nothing if the client fails or the signal ends the wait. */
  ask(request: JsonObject, signal: AbortSignal): Promise<unknown>;
  /** Whether the response was to a question of ours, which the server must not see. */
  sawResponse(message: JsonObject): boolean;
}

/** Questions sent as requests to the client, the way of revisions up to 2025-11-25. */
export function openQuestions(toClient: Send): Questions {
  const waiting = new Map<string, (answer: unknown) => void>();
  let asked = 0;

  return {
    ask(request, signal) {
      if (signal.aborted) return Promise.resolve(undefined);
      asked += 1;
      const id = ID_PREFIX + asked;
      return new Promise((resolve) => {
        const withdraw = (): void => {
          waiting.delete(id);
          toClient({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: id } });
          resolve(undefined);
        };
        signal.addEventListener("abort", withdraw);
        waiting.set(id, (answer) => {
          signal.removeEventListener("abort", withdraw);
          waiting.delete(id);
          resolve(answer);
        });
        toClient({ jsonrpc: "2.0", id, ...request });
      });
    },

    sawResponse({ id, result }) {
      if (typeof id !== "string" || !id.startsWith(ID_PREFIX)) return false;
      waiting.get(id)?.(result);
      return true;
    },
  };
}
