import {
  type Admission,
  askNobody,
  decisionText,
  dig,
  type JsonObject,
  messageOf,
  traceparentIn,
} from "@rulebench/policy-core";
import { errorReply, INVALID_PARAMS, refusalReply, resultReply, type ToolCallRequest } from "../json-rpc.js";
import { answerIn, question, responseIn } from "../questions.js";
import { CANCELLED_WHILE_HELD, CANCELLED_WHILE_RUNNING, settled, withheldReply } from "../settling.js";
import { askInStream, pause, pausedCallOf } from "./asking.js";
import type { McpClient } from "./client.js";
import type { AskedCall, Exchange, Host, HostedCall } from "./host.js";
import { resultForClient } from "./wire-forms.js";

export const cancelAddress = ({ connection }: McpClient, requestId: unknown): string =>
  JSON.stringify(["cancel", connection, requestId]);

interface Calling {
  readonly host: Host;
  readonly exchange: Exchange;
  readonly client: McpClient;
  readonly request: ToolCallRequest;
}

/** `waiting` ends a wait for a person, and `running` the tool's work. */
type Signals = Record<"waiting" | "running", AbortSignal>;

function askedCall({ exchange: { headers }, client, request }: Calling): AskedCall {
  const session = headers["rulebench-session"] as string | undefined;
  return {
    name: request.name,
    params: request.arguments,
    session: session || client.connection,
    origin: { host: client.name, session_is_connection: (!session && !!client.connection) || undefined },
    traceparent:
      traceparentIn(dig(request.params, "_meta", "traceparent")) ?? traceparentIn(headers.traceparent),
  };
}

async function admit(
  { host, exchange, client, request }: Calling,
  call: HostedCall,
  waitSignal: AbortSignal,
): Promise<Admission> {
  const pausedId = await pausedCallOf(host.notes, request);
  const resumed = pausedId === undefined ? undefined : await call.resume(pausedId);
  if (resumed) return resumed.answerWith(answerIn(responseIn(request), host.person));

  const admitted = await call.admit({ requestApproval: !client.canAsk, waitSignal });
  if (admitted.status !== "waiting") return admitted;
  if (!client.canAsk) return admitted.answerWith(askNobody());
  if (client.isStateless) return admitted;
  const response = await askInStream(
    { notes: host.notes, exchange },
    question(request, admitted.decision),
    waitSignal,
  );
  return admitted.answerWith(answerIn(response, host.person));
}

async function run(
  { exchange, client, request }: Calling,
  call: HostedCall,
  admitted: Admission,
  signal: AbortSignal,
): Promise<string | undefined> {
  const progressToken = dig(request.params, "_meta", "progressToken");
  function onProgress({ progress, total, message }: JsonObject): void {
    // Only a result is searched for what to redact.
    const params = {
      progressToken,
      progress,
      total,
      message: admitted.decision.redact ? undefined : message,
    };
    exchange.send(JSON.stringify({ jsonrpc: "2.0", method: "notifications/progress", params }));
  }
  const ran = await call.run({ signal, onProgress: progressToken === undefined ? undefined : onProgress });
  try {
    if ("result" in ran) {
      const response = resultReply(request.id, resultForClient(ran.result, client));
      return await settled(admitted, response, JSON.stringify(response));
    }
    if (signal.aborted)
      return void (await admitted.settle(
        ran.status === "failed" ? CANCELLED_WHILE_RUNNING : CANCELLED_WHILE_HELD,
      ));
    return JSON.stringify(refusalReply(request, (await admitted.settle(ran)).error as string));
  } catch (error) {
    const hasRun = "result" in ran || ran.status === "failed";
    return JSON.stringify(
      hasRun ? withheldReply(request.id, messageOf(error)) : refusalReply(request, messageOf(error)),
    );
  }
}

async function answer(calling: Calling, { waiting, running }: Signals): Promise<string | undefined> {
  const { host, request } = calling;
  const call = await host.openCall(askedCall(calling));
  if (!call) return JSON.stringify(errorReply(request.id, INVALID_PARAMS, `Unknown tool: ${request.name}`));
  const admitted = await admit(calling, call, waiting);
  if (admitted.status === "waiting")
    return JSON.stringify(resultReply(request.id, await pause(host.notes, request, admitted)));
  if (!admitted.mayRun)
    return JSON.stringify(refusalReply(request, decisionText(admitted.decision, admitted.answer)));
  if (waiting.aborted) return void (await admitted.settle(CANCELLED_WHILE_HELD));
  return run(calling, call, admitted, running);
}

/** Takes a call through the gate to its tool and back. Gives the response's text, or nothing if it was cancelled. */
export async function answerCall(calling: Calling): Promise<string | undefined> {
  const { host, exchange, client, request } = calling;
  if (client.isStateless) return answer(calling, { waiting: exchange.left, running: exchange.left });

  // Before revision 2026-07-28 only a notification cancels, so a tool that has started outlasts a lost connection.
  const [waiting, running] = [new AbortController(), new AbortController()];
  exchange.left.addEventListener("abort", () => waiting.abort());
  const cancel = (): void => {
    waiting.abort();
    running.abort();
  };
  const unwatch = client.connection ? host.notes.watch(cancelAddress(client, request.id), cancel) : undefined;
  return answer(calling, { waiting: waiting.signal, running: running.signal }).finally(unwatch);
}
