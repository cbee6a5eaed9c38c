import { createHash, randomUUID } from "node:crypto";
import { dig, type JsonObject } from "../input/json-object.js";
import type { Verdict } from "../real-calls/decider.js";
import type { ToolCallRequest } from "./json-rpc.js";
import { membersOf, objectText } from "./json-text.js";

const KEEP_MS = 10 * 60_000;
const MAX_PAUSED = 1000;
const QUESTION_KEY = "rulebench_approval";

export type Resumed =
  | { readonly after: "approval"; readonly verdict: Verdict; readonly answer: unknown; readonly text: string }
  | { readonly after: "server_input"; readonly verdict: Verdict };

export interface PausedCalls {
  /** Gives the result that asks the client to put the question and send the call again. */
  forApproval(request: ToolCallRequest, verdict: Verdict, question: JsonObject): JsonObject;
  /** The server has asked for input of its own, on a call that was already let through. */
  forServerInput(request: ToolCallRequest, verdict: Verdict, requestState: unknown): void;
  resume(request: ToolCallRequest): Resumed | undefined;
}

/**
 * From revision 2026-07-28 a question ends the request, and the answer comes with a new one. A
 * verdict carries over once, and only to the same tool with the same arguments.
 */
export function trackPausedCalls(): PausedCalls {
  const paused = new Map<string, { after: Resumed["after"]; verdict: Verdict; until: number }>();

  function pause(key: string, after: Resumed["after"], verdict: Verdict): void {
    paused.set(key, { after, verdict, until: Date.now() + KEEP_MS });
    if (paused.size > MAX_PAUSED) paused.delete(paused.keys().next().value as string);
  }

  return {
    forApproval(request, verdict, question) {
      const requestState = `rulebench-${randomUUID()}`;
      pause(keyOf(request, requestState), "approval", verdict);
      return { resultType: "input_required", inputRequests: { [QUESTION_KEY]: question }, requestState };
    },

    forServerInput(request, verdict, requestState) {
      pause(keyOf(request, requestState), "server_input", verdict);
    },

    resume(request) {
      const { requestState, inputResponses } = request.params;
      if (requestState === undefined && inputResponses === undefined) return undefined;
      const key = keyOf(request, requestState);
      const entry = paused.get(key);
      paused.delete(key);
      if (!entry || entry.until < Date.now()) return undefined;
      const { after, verdict } = entry;
      if (after === "server_input") return { after, verdict };
      return { after, verdict, answer: dig(inputResponses, QUESTION_KEY), text: withoutAnswer(request.text) };
    },
  };
}

function keyOf(request: ToolCallRequest, requestState: unknown): string {
  return createHash("sha256")
    .update(JSON.stringify([request.name, request.arguments, requestState]))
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
