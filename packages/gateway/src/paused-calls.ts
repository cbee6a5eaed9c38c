import { createHash, randomUUID } from "node:crypto";
import type { Admission, JsonObject } from "@rulebench/policy-core";
import type { ToolCallRequest } from "./json-rpc.js";
import { membersOf, objectText } from "./json-text.js";
import { inputRequired, QUESTION_LASTS_MS, responseIn } from "./questions.js";

const MAX_PAUSED = 1000;

export type Resumed =
  | {
      readonly after: "approval";
      readonly admitted: Admission<unknown>;
      readonly answer: unknown;
      readonly text: string;
    }
  | { readonly after: "server_input"; readonly admitted: Admission<unknown> };

export interface PausedCalls {
  /** Gives the result that asks the client to put the question and send the call again. */
  forApproval(request: ToolCallRequest, admitted: Admission<unknown>, question: JsonObject): JsonObject;
  /** The server has asked for input of its own, on a call that was already let through. */
  forServerInput(request: ToolCallRequest, admitted: Admission<unknown>, requestState: unknown): void;
  resume(request: ToolCallRequest): Resumed | undefined;
}

/**
 * From revision 2026-07-28 a question ends the request, and the answer comes with a new one. A
 * decision carries over once, and only to the same tool with the same arguments.
 */
export function trackPausedCalls(): PausedCalls {
  const paused = new Map<string, { after: Resumed["after"]; admitted: Admission<unknown>; until: number }>();

  function pause(key: string, after: Resumed["after"], admitted: Admission<unknown>): void {
    paused.set(key, { after, admitted, until: Date.now() + QUESTION_LASTS_MS });
    if (paused.size > MAX_PAUSED) paused.delete(paused.keys().next().value as string);
  }

  return {
    forApproval(request, admitted, question) {
      const requestState = `rulebench-${randomUUID()}`;
      pause(keyOf(request, requestState), "approval", admitted);
      return inputRequired(question, requestState);
    },

    forServerInput(request, admitted, requestState) {
      pause(keyOf(request, requestState), "server_input", admitted);
    },

    resume(request) {
      const { requestState, inputResponses } = request.params;
      if (requestState === undefined && inputResponses === undefined) return undefined;
      const key = keyOf(request, requestState);
      const entry = paused.get(key);
      paused.delete(key);
      if (!entry || entry.until < Date.now()) return undefined;
      const { after, admitted } = entry;
      if (after === "server_input") return { after, admitted };
      return {
        after,
        admitted,
        answer: responseIn(request),
        text: withoutAnswer(request.text),
      };
    },
  };
}

function keyOf(request: ToolCallRequest, requestState: unknown): string {
  return createHash("sha256")
    .update(JSON.stringify([request.method, request.name, request.arguments, requestState]))
    .digest("base64");
}

/** The server never heard of our question, so it gets the call as if for the first time. */
function withoutAnswer(text: string): string {
  const message = membersOf(text);
  const params = membersOf(message.get("params") as string);
  params.delete("requestState");
  params.delete("inputResponses");
  return objectText(message.set("params", objectText(params)));
}
