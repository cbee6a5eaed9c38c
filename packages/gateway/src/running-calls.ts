import { type Admission, dig, isObject, type JsonObject } from "@rulebench/policy-core";
import type { ToolCallRequest } from "./json-rpc.js";
import { membersOf, objectText } from "./json-text.js";
import type { PausedCalls } from "./paused-calls.js";
import { CANCELLED_WHILE_RUNNING, settled } from "./settling.js";

/** How many tasks, and cancelled calls that the server may yet answer, are kept track of. */
const MAX_KEPT = 10_000;

interface Running {
  readonly request: ToolCallRequest;
  readonly admitted: Admission<unknown>;
  /** It is a `tasks/get`, whose answer holds the call's once the task has ended. */
  readonly isPoll?: boolean;
}

export interface RunningCalls {
  has(id: unknown): boolean;
  start(request: ToolCallRequest, admitted: Admission<unknown>): void;
  /** Follows a request for the result of a call that became a task. */
  sawRequest(message: JsonObject): void;
  /** For a response to a call: the text to give the client once the call is settled, if any. */
  sawResponse(response: JsonObject, text: string): Promise<string | undefined> | undefined;
  cancel(id: unknown): Promise<unknown> | undefined;
  failAll(error: string): Promise<unknown>;
}

function keep<Value>(map: Map<string, Value>, key: string, value: Value): void {
  map.set(key, value);
  if (map.size > MAX_KEPT) map.delete(map.keys().next().value as string);
}

/** Follows each call that the server has, to its outcome. Ids are kept as text, since clients take "1" for 1. */
export function trackRunningCalls(paused: PausedCalls): RunningCalls {
  const running = new Map<string, Running>();
  const tasks = new Map<string, Running>();
  const cancelled = new Map<string, true>();

  function take(id: unknown): Running | undefined {
    const call = running.get(String(id));
    running.delete(String(id));
    return call;
  }

  async function finish(call: Running, response: JsonObject, text: string): Promise<string> {
    const { result } = response;
    if (call.isPoll) {
      if (!isObject(result) || (result.result ?? result.error) === undefined) return text;
      const inner = membersOf(text).get("result") as string;
      return objectText(membersOf(text).set("result", await settled(call.admitted, result, inner)));
    }
    const taskId =
      dig(result, "resultType") === "task" ? dig(result, "taskId") : dig(result, "task", "taskId");
    if (dig(result, "resultType") === "input_required")
      paused.forServerInput(call.request, call.admitted, dig(result, "requestState"));
    else if (call.request.method === "tools/call" && typeof taskId === "string") keep(tasks, taskId, call);
    else return settled(call.admitted, response, text);
    return text;
  }

  return {
    has: (id) => running.has(String(id)),
    start(request, admitted) {
      cancelled.delete(String(request.id));
      running.set(String(request.id), { request, admitted });
    },
    sawRequest({ id, method, params }) {
      if (id === undefined) return;
      cancelled.delete(String(id));
      const call = tasks.get(dig(params, "taskId") as string);
      if (call && (method === "tasks/result" || method === "tasks/get"))
        running.set(String(id), { ...call, isPoll: method === "tasks/get" });
    },
    sawResponse(response, text) {
      // A late answer to a cancelled call was never settled, so the client does not get it.
      if (cancelled.delete(String(response.id))) return Promise.resolve(undefined);
      const call = take(response.id);
      return call && finish(call, response, text);
    },
    cancel(id) {
      const call = take(id);
      if (!call) return undefined;
      keep(cancelled, String(id), true);
      // The task goes on when only a request for its result is cancelled.
      if (String(call.request.id) !== String(id)) return undefined;
      return call.admitted.settle(CANCELLED_WHILE_RUNNING);
    },
    failAll: (error) =>
      Promise.all([...running.keys()].map((id) => take(id)?.admitted.settle({ status: "failed", error }))),
  };
}
