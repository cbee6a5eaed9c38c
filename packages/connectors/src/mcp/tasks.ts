import type {
  CallToolRequestParams,
  CallToolResult,
  Client,
  RequestOptions,
} from "@modelcontextprotocol/client";
import { objectAt, textAt } from "../documents/json.js";
import { ConnectorError, describeFailure } from "../outbound/index.js";
import { ANY_RESULT } from "./list-tools.js";

const AFTERWARDS_MS = 5000;

export const offersTasks = (client: Client): boolean =>
  !!client.getServerCapabilities()?.tasks?.requests?.tools?.call;

export const runsOnlyAsTask = (entry: unknown): boolean =>
  objectAt(objectAt(entry).execution).taskSupport === "required";

/** Starts a task and waits for its result. A task that the caller gives up on is cancelled. */
export async function callAsTask(
  client: Client,
  call: CallToolRequestParams,
  options: RequestOptions,
): Promise<CallToolResult> {
  const { task } = await client.request(
    { method: "tools/call", params: { ...call, task: {} } },
    ANY_RESULT,
    options,
  );
  const params = { taskId: objectAt(task).taskId };
  try {
    // The server holds this request until the task has ended.
    const result = await client.request({ method: "tasks/result", params }, ANY_RESULT, options);
    return { content: [], ...result };
  } catch (error) {
    const ask = (method: string) =>
      client.request({ method, params }, ANY_RESULT, { timeout: AFTERWARDS_MS }).catch(() => undefined);
    if (options.signal?.aborted) {
      void ask("tasks/cancel");
      throw error;
    }
    const ended = await ask("tasks/get");
    const reason = ended?.status !== "working" && textAt(ended?.statusMessage);
    // The cause is left off: the tool has run, so this must not pass for a failure that is safe to retry.
    throw new ConnectorError(`The tool's task gave no result. ${reason || describeFailure(error)}`);
  }
}
